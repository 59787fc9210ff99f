//! Lessons on what can be seen within one house, or where two meet.

use super::Lesson;
use crate::logic::Technique;

pub(super) const SINGLES: &[Lesson] = &[
    Lesson {
        technique: Technique::LastDigit,
        title: "Last digit",
        gist: "One empty cell is left in a row, column or box",
        idea: "Every row, column and box holds each digit once. When eight of its cells are filled, \
               the ninth takes the digit that is missing.",
        search: "After each digit that you place, glance along its row, column and box.",
    },
    Lesson {
        technique: Technique::HiddenSingle,
        title: "Hidden single",
        gist: "A digit has only one place left",
        idea: "Each digit must go somewhere in every row, column and box. If it is shut out of all \
               the empty cells there but one, it goes in that one, whatever else might fit.",
        search: "Take a digit that is on the board several times. Follow its rows and columns into \
                 a box that lacks it, and see which cells they leave. Boxes are easier than lines.",
    },
    Lesson {
        technique: Technique::NakedSingle,
        title: "Naked single",
        gist: "A cell has only one digit left",
        idea: "A cell sees every other cell in its row, column and box. If it sees eight different \
               digits, it must hold the ninth.",
        search: "Try cells where a crowded row meets a crowded column, and count from 1 to 9. With \
                 notes filled in, it is the cell that has one note.",
    },
];

pub(super) const INTERSECTIONS: &[Lesson] = &[
    Lesson {
        technique: Technique::Pointing,
        title: "Pointing",
        gist: "Within a box, a digit keeps to one line",
        idea: "The digits that a cell could still hold are its candidates. If all of a box's \
               candidates for a digit lie in one row or column, that line gets its digit inside the \
               box. The rest of the line cannot have it.",
        search: "When the hunt for a hidden single leaves two or three cells of a box, see whether \
                 they line up.",
    },
    Lesson {
        technique: Technique::Claiming,
        title: "Claiming",
        gist: "Within a line, a digit keeps to one box",
        idea: "If all of a row's or column's candidates for a digit lie in one box, the box gets \
               its digit on that line. The rest of the box cannot have it.",
        search: "Take one digit at a time, and look for a line where it is left in one box only.",
    },
];

pub(super) const SUBSETS: &[Lesson] = &[
    Lesson {
        technique: Technique::NakedPair,
        title: "Naked pair",
        gist: "Two cells hold the same two candidates",
        idea: "If two cells of a row, column or box have the same two candidates and no others, one \
               takes each. No other cell there can have either digit.",
        search: "Look for two equal pairs of notes. If they share both a line and a box, clear both.",
    },
    Lesson {
        technique: Technique::HiddenPair,
        title: "Hidden pair",
        gist: "Two digits keep to the same two cells",
        idea: "If two digits can go only in the same two cells of a row, column or box, they fill \
               those cells. Every other candidate in the two cells goes.",
        search: "Mark each digit that has just two places in a box. Two such digits in the same two \
                 cells are a hidden pair.",
    },
    Lesson {
        technique: Technique::NakedTriple,
        title: "Naked triple",
        gist: "Three cells share three candidates",
        idea: "If three cells of a row, column or box have only three different candidates among \
               them, they use up those digits. No other cell there can have any of the three.",
        search: "Look among cells with two or three notes. None needs to show all three digits: 12, \
                 23 and 13 make a triple.",
    },
    Lesson {
        technique: Technique::HiddenTriple,
        title: "Hidden triple",
        gist: "Three digits keep to three cells",
        idea: "If three digits can go only in the same three cells of a row, column or box, they \
               fill those cells. Every other candidate in the three cells goes.",
        search: "In a house with many empty cells, list the digits that have two or three places, \
                 and see whether three of them keep to three cells.",
    },
    Lesson {
        technique: Technique::NakedQuad,
        title: "Naked quad",
        gist: "Four cells share four candidates",
        idea: "Four cells of a row, column or box with only four different candidates among them \
               use up those digits. No other cell there can have any of the four.",
        search: "It is worth a look only where eight or nine cells are empty. With fewer, the other \
                 cells form a hidden pair or triple that does the same work.",
    },
    Lesson {
        technique: Technique::HiddenQuad,
        title: "Hidden quad",
        gist: "Four digits keep to four cells",
        idea: "Four digits that can go only in the same four cells of a row, column or box fill \
               those cells. Every other candidate in the four cells goes.",
        search: "You need one only where all nine cells are empty. Count each digit's places, and \
                 compare the digits that have four or fewer.",
    },
];
