//! Rows that are left out.

use super::{notes, pasted};
use crate::tests::{answer, error_at};

#[test]
fn a_bad_cell_or_a_row_of_totals_leaves_out_only_its_unit() {
    let setup = pasted(
        "name,hp,atk,def\nA,10,5,0\nB,ten,5,0\nC,10,4,0\nD,10,5,1-2\nE,10,,0\nF,10,1,5,0\nTOTAL:,60,20,0",
    );
    assert_eq!(answer(&setup).number("1-3.wins"), Some(1.0));
    assert!(answer(&setup).summary().contains("Left out: B, D, E, F and TOTAL:."));
    assert!(error_at(&setup, "u2.health").unwrap().starts_with("“ten” is not a number."));
    for reason in [
        "“1-2” is more than one number",
        "atk: The cell is empty",
        "more cells than the header",
        "row of totals",
    ] {
        assert!(notes(&setup).contains(reason), "{reason}");
    }
    assert!(notes(&pasted("name,hp,atk\nA,10,5\nB,20,4\n,30,9")).contains("row of totals"));
}

#[test]
fn totals_are_known_by_a_word_or_by_adding_up_but_a_unit_is_not() {
    let left_out = |rows: &str| {
        let setup = pasted(&format!("name,hp,atk\nImp,50,15\nGolem,65,12\n{rows}"));
        notes(&setup).matches("row of totals").count()
    };
    for name in ["Melee Total", "Total (2 units)", "Total HP", "All units"] {
        assert_eq!(left_out(&format!("{name},115,27")), 1, "{name}");
    }
    assert_eq!(left_out(",115,27\n,57.5,13.5"), 2);
    assert_eq!(left_out("Twins,115,27\nTotal Eclipse,9,9\nMean Goblin,9,9"), 0);
    let with_ids = pasted("id,name,hp,atk\n1,Imp,50,15\n2,Golem,65,12\nTotal,2,115,27");
    assert!(notes(&with_ids).contains("row of totals"));
}
