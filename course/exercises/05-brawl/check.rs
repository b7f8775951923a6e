use super::{Brawl, Brawler};

/// Each brawler is a name, its HP and its power.
fn after_a_round(brawlers: &[(&str, u32, u32)]) -> Brawl {
    let brawler = |&(name, hp, power): &(&str, _, _)| Brawler { name: name.into(), hp, power };
    let mut brawl = Brawl { standing: brawlers.iter().map(brawler).collect(), fallen: Vec::new() };
    brawl.play_round();
    brawl
}

fn by_name(brawlers: &[Brawler]) -> Vec<(&str, u32)> {
    let mut list: Vec<_> = brawlers.iter().map(|it| (it.name.as_str(), it.hp)).collect();
    list.sort();
    list
}

#[test]
fn the_order_of_the_list_decides_nothing() {
    let mut brawlers = [("Ann", 10, 9), ("Bob", 12, 1), ("Cy", 20, 2)];
    for _ in 0..3 {
        let brawl = after_a_round(&brawlers);
        let expected = [("Ann", 7), ("Bob", 3), ("Cy", 20)];
        assert_eq!(by_name(&brawl.standing), expected, "from {brawlers:?}");
        brawlers.rotate_left(1);
    }
}

#[test]
fn two_can_fell_each_other() {
    let brawl = after_a_round(&[("Ann", 5, 9), ("Bob", 6, 9), ("Cy", 20, 1)]);
    assert_eq!(by_name(&brawl.standing), [("Cy", 20)]);
    assert_eq!(by_name(&brawl.fallen), [("Ann", 0), ("Bob", 0)]);
}

#[test]
fn a_tie_goes_by_name() {
    let brawl = after_a_round(&[("Cy", 9, 1), ("Bob", 9, 2), ("Ann", 9, 4)]);
    assert_eq!(by_name(&brawl.standing), [("Ann", 6), ("Bob", 5), ("Cy", 9)]);
}

#[test]
fn the_last_one_hits_no_one() {
    assert_eq!(by_name(&after_a_round(&[("Ann", 5, 9)]).standing), [("Ann", 5)]);
}
