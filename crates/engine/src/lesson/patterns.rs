//! Lessons on shapes that span the board.

use super::Lesson;
use crate::logic::Technique;

pub(super) const ONE_DIGIT: &[Lesson] = &[
    Lesson {
        technique: Technique::XWing,
        title: "X-wing",
        gist: "In two rows, a digit keeps to two columns",
        idea: "Suppose that in two rows a digit can go only in the same two columns. Each row puts \
               it in a different column, so both columns are served, and their other cells cannot \
               have it. Rows and columns can swap roles.",
        search: "Take one digit, and find two lines where it has two places each. The four cells \
                 must form a rectangle.",
    },
    Lesson {
        technique: Technique::Swordfish,
        title: "Swordfish",
        gist: "In three rows, a digit keeps to three columns",
        idea: "If in three rows a digit can go only in the same three columns, those rows serve all \
               three columns. The columns' other cells cannot have it. Rows and columns can swap roles.",
        search: "List the lines where a digit has two or three places. A line need not use all \
                 three crossing lines.",
    },
    Lesson {
        technique: Technique::Jellyfish,
        title: "Jellyfish",
        gist: "In four rows, a digit keeps to four columns",
        idea: "This is the X-wing and the swordfish one size up. Four rows whose places for a digit \
               lie in four columns serve those columns, so the columns' other cells cannot have it.",
        search: "Try only a digit that has been placed once or not at all. Otherwise a smaller fish \
                 does the same work.",
    },
    Lesson {
        technique: Technique::FinnedXWing,
        title: "Finned fish",
        gist: "A fish with spare candidates in one box",
        idea: "An X-wing, swordfish or jellyfish may be spoiled by extra candidates that all lie in \
               one box: its fin. Either the fin holds the digit or the fish is real. So a candidate \
               goes if the fish would remove it and it also sees the whole fin.",
        search: "When a fish just fails, look at the box where it fails. Whatever can be removed is \
                 in that box.",
    },
    Lesson {
        technique: Technique::Skyscraper,
        title: "Skyscraper",
        gist: "Two parallel lines with a shared base",
        idea: "A digit has two places in each of two parallel lines, and one end of each lies in \
               the same crossing line: the base. The base can hold the digit only once, so at least \
               one far end has it. A cell that sees both far ends cannot.",
        search: "It looks like an X-wing with one corner out of line.",
    },
    Lesson {
        technique: Technique::TwoStringKite,
        title: "Two-string kite",
        gist: "A row and a column tied in one box",
        idea: "A digit has two places in a row and two in a column, and one end of each lies in the \
               same box. The box can hold the digit only once, so at least one far end has it. The \
               cell that sees both far ends cannot.",
        search: "Find a row and a column with two places each that pass through one box without \
                 sharing a candidate.",
    },
    Lesson {
        technique: Technique::EmptyRectangle,
        title: "Empty rectangle",
        gist: "Within a box, a digit keeps to a cross",
        idea: "A box's candidates for a digit all lie on one row and one column, so shutting one \
               arm forces the digit into the other. Add a line where the digit has two places, one \
               of them in line with an arm. The cell in line with both the other place and the \
               other arm cannot have the digit.",
        search: "Look for a box whose candidates form an L, a T or a cross. Then follow each arm to \
                 a line with two places.",
    },
    Lesson {
        technique: Technique::SimpleColouring,
        title: "Simple colouring",
        gist: "Two colours, of which exactly one is true",
        idea: "Where a digit has two places in a row, column or box, give them opposite colours, \
               and carry on from both. One colour is all true and the other all false. A cell that \
               sees both colours cannot have the digit, and a colour that sees itself is the false one.",
        search: "Choose a digit with many such pairs, and use the keypad's Colour mode.",
    },
];

pub(super) const WINGS: &[Lesson] = &[
    Lesson {
        technique: Technique::XyWing,
        title: "XY-wing",
        gist: "Three cells with two candidates each",
        idea: "A pivot holds X or Y. It sees one cell that holds X or Z, and another that holds Y \
               or Z. Whichever digit the pivot takes, one of the two becomes Z. A cell that sees \
               both cannot be Z.",
        search: "Among cells with two notes, look for three that use three digits in all three pairs.",
    },
    Lesson {
        technique: Technique::XyzWing,
        title: "XYZ-wing",
        gist: "An XY-wing whose pivot could be Z too",
        idea: "A pivot holds X, Y or Z. It sees one cell that holds X or Z, and another that holds \
               Y or Z. One of the three is Z, so a cell that sees all three cannot be.",
        search: "Start from a cell with three notes. One wing shares its box and the other its \
                 line; what can be removed is where the box and the line meet.",
    },
    Lesson {
        technique: Technique::WWing,
        title: "W-wing",
        gist: "Two equal pairs joined by a bridge",
        idea: "Two cells hold X or Y and do not see each other. If both were X, some row, column or \
               box would have no place left for X. So one of them is Y, and a cell that sees both \
               cannot be.",
        search: "Find two equal pairs of notes, then a house where one of their digits has two \
                 places, each seen by one of the pair.",
    },
    Lesson {
        technique: Technique::WxyzWing,
        title: "WXYZ-wing",
        gist: "Four cells share four candidates, round a corner",
        idea: "Four cells have four candidates among them. For three of the digits, the cells that \
               could take it all see each other, so it fills one cell at most. That leaves a cell \
               for the fourth digit, Z. A cell that sees every Z among the four cannot be Z.",
        search: "Look where a box meets a line, for a naked quad that is bent round the corner.",
    },
];

pub(super) const UNIQUENESS: &[Lesson] = &[
    Lesson {
        technique: Technique::UniqueRectangle1,
        title: "Unique rectangle 1",
        gist: "Three corners hold the same pair",
        idea: "Take four empty cells in two rows, two columns and two boxes. If they ended up \
               holding just two digits, those could be swapped for a second solution, so in a \
               puzzle with one solution that never happens. When three corners have only the pair, \
               the fourth cannot be either digit. A longer loop of such cells works alike.",
        search: "Look for the same pair of notes three times over. Never use this on a puzzle that \
                 may have several solutions.",
    },
    Lesson {
        technique: Technique::UniqueRectangle2,
        title: "Unique rectangle 2",
        gist: "Two corners have the same extra digit",
        idea: "A rectangle over two boxes must not end up with only two digits, or the puzzle would \
               have two solutions. If two corners have just the pair, and the other two, side by \
               side, add the same extra digit, one of them takes it. A cell that sees both cannot.",
        search: "From a naked pair, look across for two cells with the same notes and one more.",
    },
    Lesson {
        technique: Technique::UniqueRectangle3,
        title: "Unique rectangle 3",
        gist: "The extra digits complete a naked subset",
        idea: "Two corners of a rectangle over two boxes have just a pair, so one of the other two \
               must take one of their extra digits. Treat those extras as one cell's candidates. If \
               that cell forms a naked pair or triple in a house that both corners lie in, the rest \
               of the house loses those digits.",
        search: "Add up the two corners' extras, and look beside them for cells with only those digits.",
    },
    Lesson {
        technique: Technique::UniqueRectangle4,
        title: "Unique rectangle 4",
        gist: "One digit of the pair is locked in",
        idea: "Two corners of a rectangle over two boxes hold just X or Y. If, in a house that the \
               other two share, X can go nowhere else, one of them is X. The other being Y would \
               give the puzzle two solutions, so neither can be Y.",
        search: "At the two corners with extras, count the places for each digit of the pair.",
    },
    Lesson {
        technique: Technique::UniqueRectangle5,
        title: "Unique rectangle 5",
        gist: "Opposite corners have the same extra digit",
        idea: "A rectangle over two boxes has the same pair in every corner, and one extra digit in \
               two opposite corners, or in three. One of them must take it, or the puzzle would \
               have two solutions. A cell that sees them all cannot.",
        search: "This is type 2 with the extras on a diagonal. Look within the rectangle's two boxes.",
    },
    Lesson {
        technique: Technique::UniqueRectangle6,
        title: "Unique rectangle 6",
        gist: "A rectangle that is also an X-wing",
        idea: "Two opposite corners of a rectangle over two boxes hold just X or Y, and in both its \
               rows, or both its columns, X can go only in the corners. An X in either other corner \
               would force X, Y, X, Y round the rectangle, which allows two solutions. Those two \
               corners cannot be X.",
        search: "When equal pairs stand on a diagonal, test each of their digits for an X-wing.",
    },
    Lesson {
        technique: Technique::HiddenRectangle,
        title: "Hidden rectangle",
        gist: "One corner with a bare pair is enough",
        idea: "One corner of a rectangle over two boxes holds just X or Y. In the row and the column \
               of the opposite corner, X can go only in the rectangle. A Y in that corner would \
               force X, Y, X, Y round the rectangle, which allows two solutions, so it cannot be Y.",
        search: "From a cell with two notes, find three more corners that include both. Then count \
                 places along the far corner's row and column.",
    },
    Lesson {
        technique: Technique::BugPlusOne,
        title: "BUG+1",
        gist: "Every cell but one has two candidates",
        idea: "A board on which every empty cell has two candidates, and every candidate two places \
               in each house, never has exactly one solution. It is called a bivalue universal \
               grave. If one extra candidate is all that prevents it, that candidate is true. If \
               there are several extras, at least one of them is.",
        search: "Late in a puzzle, find the only cell with three notes. Its digit is the one that \
                 appears three times in its row.",
    },
];
