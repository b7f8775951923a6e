use rstest::rstest;

use crate::moving_ai::{Map, parse_problems};

const MAP: &str = "type octile\nheight 3\nwidth 5\nmap\n..GT.\n.@S@.\n...W.\n";
const PROBLEMS: &str = "version 1
0\tmy maps/a.map\t5\t3\t0\t0\t2\t2\t4
0 a.map 5 3 4 0 4 0 0
0 a.map 5 3 0 0 4 0 0
0 a.map 5 3 -1 0 0 0 0
";

fn solved(map: &str, problems: &str) -> Result<String, String> {
    let mut out = Vec::new();
    crate::solve(&Map::parse(map)?, &parse_problems(problems)?, &mut out).unwrap();
    Ok(String::from_utf8(out).unwrap())
}

#[test]
fn each_problem_gets_a_line_however_the_files_were_saved() {
    let expected = Ok("4.00000000\n0.00000000\nnone\nnone\n".to_owned());
    assert_eq!(solved(MAP, PROBLEMS), expected);
    let on_windows = |text: &str| format!("\u{feff}{}\r\n", text.replace('\n', " \r\n"));
    assert_eq!(solved(&on_windows(MAP), &on_windows(PROBLEMS)), expected);
}

#[test]
fn a_diagonal_costs_the_root_of_two_and_an_empty_map_has_no_paths() {
    let problem = "0 a.map 2 2 0 0 1 1 1.41421";
    assert_eq!(solved("height 2\nwidth 2\nmap\n..\n..", problem).unwrap(), "1.41421356\n");
    assert_eq!(solved("height 0\nwidth 0\nmap\n", problem).unwrap(), "none\n");
}

#[rstest]
#[case("", "", "`height N`")]
#[case("height 1\nwidth 70000\nmap\n", "", "`width N`")]
#[case("height 1\nwidth 2\nmap\n.é", "", "line 4: 'é' is no terrain")]
#[case("height 2\nwidth 2\nmap\n..\n.", "", "line 5: the width is 2")]
#[case("height 2\nwidth 2\nmap\n..", "", "the height is 2")]
#[case(MAP, "version 1\n0 a.map 5 3 0 0 2 2", "line 2: expected bucket")]
fn a_bad_file_is_refused_with_its_cause(
    #[case] map: &str,
    #[case] problems: &str,
    #[case] cause: &str,
) {
    let error = solved(map, problems).unwrap_err();
    assert!(error.contains(cause), "{error}");
}
