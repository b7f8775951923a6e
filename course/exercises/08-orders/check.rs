use exercises::built_in;
use sim_units::Recruit;

use super::Target::{self, All, Flier, HpBelow};

/// Those that `target` describes, of a marine with 35 HP, a wraith with 80 and a tank with 85.
fn described_by(target: Target) -> Vec<&'static str> {
    let fits = |kind: &&str| target.fits(built_in(kind, Recruit::at([0, 0])).body().view());
    ["marine", "wraith", "tank"].into_iter().filter(fits).collect()
}

#[test]
fn single_words() {
    assert_eq!(described_by(Flier), ["wraith"]);
    assert_eq!(described_by(HpBelow(80)), ["marine"]);
}

#[test]
fn sentences_nest() {
    assert_eq!(described_by(Target::except(Flier)), ["marine", "tank"]);
    assert_eq!(described_by(All(vec![HpBelow(85), Target::except(Flier)])), ["marine"]);
    assert_eq!(described_by(All(vec![])), ["marine", "wraith", "tank"]);
}

#[test]
fn any_needs_no_new_word() {
    let target = Target::any(vec![Flier, HpBelow(40)]);
    assert_eq!(target.in_words(), "not (not a flier and not HP below 40)");
    assert_eq!(described_by(target), ["marine", "wraith"]);
    assert!(described_by(Target::any(vec![])).is_empty());
}

#[test]
fn a_sentence_can_be_read_out() {
    let target = All(vec![Flier, Target::except(HpBelow(10))]);
    assert_eq!(target.in_words(), "(a flier and not HP below 10)");
    assert_eq!(All(vec![]).in_words(), "anyone");
}
