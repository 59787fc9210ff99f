use super::Lesson;
use crate::{Level, logic::Tactic, puzzle::Kind};

pub const CAGES: &[Lesson] = &[
    Lesson {
        tactic: Tactic::LastInCage,
        kind: Kind::Killer,
        level: Level::Easy,
        title: "Last cell of a cage",
        gist: "One empty cell is left in a cage",
        idea: "The digits in a cage add up to the number in its corner. When one cell is empty, \
               take the others away from that sum: a 15 cage that holds 2 and 6 needs 15 − 8 = 7.",
        search: "After each digit that you place, look at its cage as well as its row, column and \
                 box.",
    },
    Lesson {
        tactic: Tactic::OnlyCombination,
        kind: Kind::Killer,
        level: Level::Easy,
        title: "Cage combinations",
        gist: "Few sets of digits make the sum",
        idea: "No digit repeats in a cage, so a sum can be made in only a few ways. Two cells \
               make 4 only as 1 + 3, and three cells make 23 only as 6 + 8 + 9. A digit that is \
               in none of the ways cannot be in the cage.",
        search: "Start with very low and very high sums. In two cells, 3, 4, 16 and 17 have one \
                 combination each; in three cells, 6, 7, 23 and 24 do. Look again whenever a cage \
                 gains a digit or loses a candidate.",
    },
    Lesson {
        tactic: Tactic::Partners,
        kind: Kind::Killer,
        level: Level::Medium,
        title: "Cage arrangements",
        gist: "Each candidate needs partners that fit",
        idea: "A candidate stands only if the cage's other cells can make up the rest. In a 10 \
               cage of two cells, a 3 in one needs a 7 in the other. If that cell cannot be 7, \
               the first cannot be 3.",
        search: "When one cell of a cage loses a candidate, work out its partner and strike that \
                 from the other cell. In larger cages, try each cell's lowest and highest \
                 candidates first.",
    },
    Lesson {
        tactic: Tactic::RequiredDigit,
        kind: Kind::Killer,
        level: Level::Medium,
        title: "Required digit",
        gist: "Every combination has the same digit",
        idea: "Three cells make 8 only as 1 + 2 + 5 or 1 + 3 + 4, so that cage must hold 1. If \
               only one of its cells can take the digit, it goes there. Otherwise no cell that \
               sees all its places in the cage can have it.",
        search: "List a cage's combinations, and see which digits they share. It pays most when \
                 the cage lies within one row, column or box.",
    },
    Lesson {
        tactic: Tactic::BlockedCombination,
        kind: Kind::Killer,
        level: Level::Expert,
        title: "Blocked combination",
        gist: "A combination leaves a neighbour with nothing",
        idea: "A combination must suit the cells around it. Beside a 5 cage, which is 1 + 4 or 2 \
               + 3, a 6 cage in the same row cannot be 2 + 4. Nor may a combination take all the \
               candidates of a cell that sees it, or lack a digit that a house can get nowhere \
               else.",
        search: "Take a cage with two or three combinations left, and try each against the small \
                 cages and the two-candidate cells that share a house with it.",
    },
];

pub const RULE_OF_45: &[Lesson] = &[
    Lesson {
        tactic: Tactic::Innie,
        kind: Kind::Killer,
        level: Level::Medium,
        title: "Innie",
        gist: "Cages fill a house but for one cell",
        idea: "Every row, column and box holds 1 to 9, which add up to 45. If the cages inside \
               one add up to 38 and leave a single cell over, that cell, the innie, is 45 − 38 = \
               7. On other boards the total is 10 for 4x4, 21 for 6x6, 36 for 8x8, 78 for 12x12 \
               and 136 for 16x16.",
        search: "Look for a house whose border only one cage crosses. Edges and corners are the \
                 likeliest. Digits already placed count as cages of one cell.",
    },
    Lesson {
        tactic: Tactic::Outie,
        kind: Kind::Killer,
        level: Level::Medium,
        title: "Outie",
        gist: "Cages cover a house and one cell more",
        idea: "If some cages cover a whole row, column or box and one cell beyond it, they add up \
               to 45 and that cell, the outie. Cages that make 49 have an outie of 49 − 45 = 4.",
        search: "Look for a house from which a single cell of one cage sticks out.",
    },
    Lesson {
        tactic: Tactic::WideInnie,
        kind: Kind::Killer,
        level: Level::Hard,
        title: "Several houses",
        gist: "Two houses make 90, and three 135",
        idea: "Houses that do not overlap can be added up together. Cages that cross between them \
               then lie inside, and only the outer border matters. One cell left over, or \
               sticking out, is the difference from 90, 135 or 180.",
        search: "Run your eye along each line between two rows or two columns, and see whether \
                 only one cage crosses it. Then try boxes in twos and threes.",
    },
    Lesson {
        tactic: Tactic::InniePair,
        kind: Kind::Killer,
        level: Level::Hard,
        title: "Innie and outie groups",
        gist: "The cells left over act as a cage",
        idea: "When the rule of 45 leaves two, three or four cells, it still gives their sum. Two \
               innies that make 16 in one row are 7 and 9. Unlike a cage, such cells may repeat a \
               digit if they do not see each other.",
        search: "Work out the sum even where several cells are left, and note it if it is very \
                 low or very high.",
    },
    Lesson {
        tactic: Tactic::Difference,
        kind: Kind::Killer,
        level: Level::Expert,
        title: "Innie and outie difference",
        gist: "One cell inside is tied to one outside",
        idea: "If some cages miss one cell of a house and cover one cell outside it, the rule of \
               45 gives the difference between the two. With cages that make 39, the innie is 45 \
               − 39 = 6 more than the outie: it is 7, 8 or 9, and the outie 1, 2 or 3.",
        search: "Where two cages cross a border, count one of them and leave the other out.",
    },
];

pub const SHAPES: &[Lesson] = &[
    Lesson {
        tactic: Tactic::CommonPeer,
        kind: Kind::X,
        level: Level::Hard,
        title: "Common peer",
        gist: "A cell sees all of a digit's places",
        idea: "A house needs each digit somewhere. A cell outside it that sees every place left \
               for a digit cannot hold that digit. With diagonals, windows, regions or cages, it \
               may see each place in a different way: one along its row, say, and another along a \
               diagonal.",
        search: "Find a digit with two or three places on a diagonal, or in a window or region. \
                 Follow the row and column of each place, and see where they cross.",
    },
    Lesson {
        tactic: Tactic::Leftovers,
        kind: Kind::Jigsaw,
        level: Level::Expert,
        title: "Law of leftovers",
        gist: "What sticks out matches what is left in",
        idea: "Three rows hold each digit three times, and so do three regions. Where they nearly \
               coincide, the cells that only the rows have must hold the same digits as the cells \
               that only the regions have. A digit that cannot be in one set cannot be in the \
               other.",
        search: "Lay a ruler between two rows or columns, where it cuts off only a few cells from \
                 regions on either side. Those cells are the leftovers.",
    },
];
