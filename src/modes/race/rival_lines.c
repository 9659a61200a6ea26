#include "modes/race/rival_lines.h"

enum { MOST_LINES = 3 };

/* In the order of `rivals`, and then of the occasions. A rival grows prouder with each win, and crosser with each loss.
 */
static const char *const lines[RIVALS][OCCASIONS][MOST_LINES] = {
    {
        /* Crayon */
        {"After you!"},
        {"Oops, sorry!", "Wheee!", "Is this the way?"},
        {"Ooh, you are quick!", "Bye-bye!", "Wait for me!"},
        {"Did I win? I was only colouring in.", "Again! This one is going on the fridge.",
         "I think I may be good at this."},
        {"That was lovely. Again?", "I drew you a picture. You are the fast one.", "I am worn down to the wrapper."},
        {"I beat you! May I keep the ribbon?"},
        {"Best season ever. Will you visit?"},
    },
    {
        /* Chalk */
        {"I stay between the lines."},
        {"Watch and learn.", "Eyes to the front.", "No running."},
        {"Walk, do not run!", "Who said you could?", "Back to your place!"},
        {"Neatness counts. Write that down.", "Copy out the racing line fifty times.",
         "Must I go over the corners again?"},
        {"You will smudge, driving like that.", "Right answer. Now show your working.",
         "That squeak was not me. It was the board."},
        {"You will repeat the year, I think."},
        {"Wiped clean. I shall see you after the holidays."},
    },
    {
        /* Highlighter */
        {"Lead on. I will be right behind you."},
        {"Thanks for the tow!", "Key point: me.", "Skimming past!"},
        {"Good. Tow me again.", "Right behind you.", "I have marked you."},
        {"You did the work. I took the credit.", "I only go over the important parts. Like the finish.",
         "I have highlighted your mistakes. It took two of me."},
        {"Noted. In pink.", "I have been over your every move. Twice. I know where you brake.",
         "Fine. No more following. The next one is mine."},
        {"Come back next season. I drive best behind you."},
        {"Going up? So am I. You will not shake me off."},
    },
    {
        /* Felt Tip */
        {"Was that your square? It is mine now."},
        {"My square.", "Coming through!", "Blotted you out."},
        {"I was using that!", "Give that back.", "That will stain."},
        {"I am permanent, you know.", "That one goes through to the next page.",
         "Scrub all you like. I am still first."},
        {"I will be wider next time.", "Somebody left my cap off.", "Every square you want, I will be on it."},
        {"My name is on this league, and it does not wash off."},
        {"Take the cup. I have signed the bottom."},
    },
    {
        /* Red Biro */
        {"Brakes are for second drafts."},
        {"Too slow. Minus one.", "Crossed out!", "Braking? Already?"},
        {"That is an error.", "Meet me at the bend.", "Marks off for that."},
        {"Could do better. See me.", "Four out of ten, and one of those is for turning up.",
         "The same mistake again. I have underlined it."},
        {"The wall moved. I want it corrected.", "I am re-marking that race.", "Next time I shall not brake at all."},
        {"Fail. Resit next season."},
        {"A pass, barely. I will be marking you in the Masters."},
    },
    {
        /* Charcoal */
        {"Only the last lap is worth drawing."},
        {"Here is the dark part.", "Eat my dust.", "A bold stroke."},
        {"Early days.", "Enjoy it for now.", "I am only sketching."},
        {"I was saving that.", "You led for longer. I led at the line.", "You keep looking back. You are right to."},
        {"A rough sketch. The next is the real one.", "I left it late. I shall leave it later.",
         "I have been through fire. You are a draught."},
        {"Signed, fixed and framed."},
        {"So that is how a finish is drawn. Again."},
    },
    {
        /* Fountain Pen */
        {"Do try to keep up."},
        {"If you would be so kind.", "With a flourish.", "Yours, in haste."},
        {"I beg your pardon?", "How forward.", "A slip of the nib."},
        {"One does not blot.", "Have you thought of taking up pencil?", "I shall send you a note on how it is done."},
        {"How very irregular.", "The paper was damp. I have written to complain.",
         "I have sent for the good ink. You have been warned."},
        {"I remain, as ever, your champion."},
        {"You have a fine hand. I demand a second edition."},
    },
};

const char *rival_line(const struct rival *rival, enum occasion occasion, unsigned times)
{
    const char *const *choices = lines[rival - rivals][occasion];
    int count = 1;
    while (count < MOST_LINES && choices[count])
        count++;
    return choices[times % count];
}
