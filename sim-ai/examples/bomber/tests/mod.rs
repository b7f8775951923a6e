//! Tests of single decisions, of whole games, and of the command line.

mod decisions;
mod games;

use rstest::rstest;

use std::ffi::OsString;

use super::*;

#[rstest]
#[case(&[], Ok(DEFAULT_SEED))]
#[case(&["42"], Ok(42))]
#[case(&["-1"], Err("the seed must be a whole number from 0 to 18446744073709551615, not \"-1\""))]
#[case(&["1", "2"], Err("give one seed at most: \"2\" is one too many"))]
fn the_seed_is_optional_and_checked(#[case] words: &[&str], #[case] seed: Result<u64, &str>) {
    let arguments: Vec<OsString> = words.iter().map(OsString::from).collect();
    assert_eq!(launch::parse_seed(&arguments, DEFAULT_SEED), seed.map_err(str::to_owned));
}

#[test]
fn a_frame_marks_the_fired_branch_and_leaves_a_row_of_24_for_the_prompt() {
    let mut game = Game::new(DEFAULT_SEED, 4);
    game.tick();
    let frame = screen::frame(&game);
    assert!(frame.contains("* ? movement: "), "{frame}");
    let rows = (frame + &screen::summary(&game, DEFAULT_SEED)).lines().count();
    assert!(rows < 24, "{rows} rows");
}
