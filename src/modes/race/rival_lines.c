#include "modes/race/rival_lines.h"

enum { MAX_LINES = 3 };

/* In the order of `rivals`. */
static const char *const lines[RIVAL_COUNT][OCCASION_COUNT][MAX_LINES] = {
    /* Crayon */
    {
        [RIVAL_PASSES] = {"Oops, sorry!", "Wheee!", "Is this the way?"},
        [RIVAL_IS_PASSED] = {"Ooh, you are quick!", "Bye-bye!", "Wait for me!"},
        [RIVAL_WINS_RACE] = {"Did I beat you? I was only colouring in.", "This one is going on the fridge.",
                             "I think I may be good at this."},
        [RIVAL_LOSES_RACE] = {"That was lovely. Again?", "I drew you a picture. You are the fast one.",
                              "I am worn down to the wrapper."},
        [RIVAL_LEADS] = {"Why is my name at the top? Is it alphabetical?"},
        [RIVAL_WINS_SEASON] = {"I won! May I keep the ribbon?"},
    },
    /* Chalk */
    {
        [RIVAL_PASSES] = {"Watch and learn.", "Eyes to the front.", "No pushing."},
        [RIVAL_IS_PASSED] = {"Walk, do not run!", "Who said you could?", "Back to your place!"},
        [RIVAL_WINS_RACE] = {"Neatness counts. Write that down.", "Copy out the racing line fifty times.",
                             "Must I go over the corners again?"},
        [RIVAL_LOSES_RACE] = {"You will smudge, driving like that.", "Right answer. Now show your working.",
                              "That squeak was not me. It was the board."},
        [RIVAL_LEADS] = {"Top of the class. I stay between the lines."},
        [RIVAL_WINS_SEASON] = {"You will repeat the year, I think."},
    },
    /* Highlighter */
    {
        [RIVAL_PASSES] = {"Thanks for the tow!", "Key point: me.", "Skimming past!"},
        [RIVAL_IS_PASSED] = {"Good. Tow me again.", "Right behind you.", "I have marked you."},
        [RIVAL_WINS_RACE] = {"You did the work. I took the credit.",
                             "I only go over the important parts. Like the finish.",
                             "I have highlighted your mistakes. It took two of me."},
        [RIVAL_LOSES_RACE] = {"Noted. In pink.", "You were lucky. I was running dry.",
                              "I shall be going over that one again."},
        [RIVAL_GREETS] = {"Lead on. I will be right behind you."},
        [RIVAL_LEADS] = {"Have you seen the table? I marked the good bit.", "Still on top. Shall I underline it?"},
        [RIVAL_TRAILS] = {"Enjoy the front. I drive best from behind.",
                          "I have been over your every move. I know where you brake.",
                          "No more following. The last one is mine."},
        [RIVAL_WINS_SEASON] = {"Come back next season. I need the tow."},
        [RIVAL_LOSES_SEASON] = {"Go on up. I will follow, and Red Biro is waiting."},
    },
    /* Felt Tip */
    {
        [RIVAL_PASSES] = {"My square.", "Coming through!", "Blotted you out."},
        [RIVAL_IS_PASSED] = {"I was using that!", "Give that back.", "That will stain."},
        [RIVAL_WINS_RACE] = {"I am permanent, you know.", "That one goes through to the next page.",
                             "Scrub all you like. I am still ahead."},
        [RIVAL_LOSES_RACE] = {"I will be wider next time.", "Somebody left my cap off.",
                              "Every square you want, I will be on it."},
        [RIVAL_LEADS] = {"Was that your place? It is mine now."},
        [RIVAL_WINS_SEASON] = {"My name is on this league, and it does not wash off."},
    },
    /* Red Biro */
    {
        [RIVAL_PASSES] = {"Too slow. Minus one.", "Crossed out!", "Braking? Already?"},
        [RIVAL_IS_PASSED] = {"That is an error.", "Meet me at the bend.", "Marks off for that."},
        [RIVAL_WINS_RACE] = {"Could do better. See me.", "Four out of ten, and one is for turning up.",
                             "The same mistake again. I have circled it."},
        [RIVAL_LOSES_RACE] = {"The wall moved. I want it corrected.", "I am re-marking that race.",
                              "Next time I shall not brake at all."},
        [RIVAL_GREETS] = {"So you beat Highlighter. I mark harder."},
        [RIVAL_LEADS] = {"Brakes are for second drafts.", "Your report so far: easily distracted.",
                         "Check my sums if you like. I am ahead."},
        [RIVAL_TRAILS] = {"There is an error in this table.", "Who helped you with your homework?",
                          "The final exam counts for most."},
        [RIVAL_WINS_SEASON] = {"Fail. Resit next season."},
        [RIVAL_LOSES_SEASON] = {"A pass, barely. Fountain Pen will not be so kind."},
    },
    /* Charcoal */
    {
        [RIVAL_PASSES] = {"Here is the dark part.", "Eat my dust.", "A bold stroke."},
        [RIVAL_IS_PASSED] = {"Early days.", "Enjoy it for now.", "I am only sketching."},
        [RIVAL_WINS_RACE] = {"I was saving that.", "Only the last lap is worth drawing.",
                             "You keep looking back. You are right to."},
        [RIVAL_LOSES_RACE] = {"A rough sketch. The next is the real one.", "I left it late. I shall leave it later.",
                              "I have been through fire. You are a draught."},
        [RIVAL_LEADS] = {"The picture is coming out darker than you hoped."},
        [RIVAL_WINS_SEASON] = {"Signed, fixed and framed."},
    },
    /* Fountain Pen */
    {
        [RIVAL_PASSES] = {"If you would be so kind.", "With a flourish.", "Yours, in haste."},
        [RIVAL_IS_PASSED] = {"I beg your pardon?", "How forward.", "A slip of the nib."},
        [RIVAL_WINS_RACE] = {"One does not blot.", "Have you thought of taking up pencil?",
                             "I shall send you a note on how it is done."},
        [RIVAL_LOSES_RACE] = {"How very irregular.", "The paper was damp. I have written to complain.",
                              "I do not recall that race."},
        [RIVAL_GREETS] = {"Do try to keep up."},
        [RIVAL_LEADS] = {"The natural order of things.", "I have had the cup engraved, to save time.",
                         "You may address me as champion."},
        [RIVAL_TRAILS] = {"A clerical error, surely.", "I have sent for the good ink.",
                          "I have never been second. I do not care for it."},
        [RIVAL_WINS_SEASON] = {"I remain, as ever, your champion."},
        [RIVAL_LOSES_SEASON] = {"You have a fine hand. I demand a second edition."},
    },
};

const char *rival_line(const struct rival *rival, enum occasion occasion, unsigned variant)
{
    const char *const *choices = lines[rival - rivals][occasion];
    int count = 1;
    while (count < MAX_LINES && choices[count])
        count++;
    return choices[variant % count];
}
