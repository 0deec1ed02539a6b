use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Colour::{Bare, Cream, Gold, Rose};
use super::*;

fn read(text: &str) -> Result<Vec<Chart>, Problems> {
    parse(&Source::new("art.txt", text))
}

fn faults(text: &str) -> String {
    read(text).unwrap_err().to_string()
}

#[test]
fn frames_stand_side_by_side_and_may_differ_in_width() {
    let frames = vec![
        ChartFrame { width: 2, stitches: vec![Cream, Bare, Bare, Gold] },
        ChartFrame { width: 1, stitches: vec![Rose, Bare] },
    ];
    assert_eq!(read("chart a\nc. r\n.g .").unwrap(), [Chart { name: "a".into(), frames }]);
}

#[test]
fn a_mirrored_chart_shares_its_last_column() {
    assert_eq!(read("chart a mirrored\ncgr ."), read("chart a\ncgrgc ."));
}

#[test]
fn a_file_as_an_editor_saves_it_reads_like_the_clean_one() {
    let clean = read("chart moth mirrored\ncg .r\n.g r.").unwrap();
    let messy =
        "\u{feff}FORMAT\t1\r\n\r\n  Chart\tMoth Mirrored # mine\r\n\tCG\t.r  \r\n\r\n .g  R.";
    let utf16: Vec<u8> = messy.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(messy).unwrap(), clean);
    assert_eq!(parse(&Source::decode("art.txt", &utf16).unwrap()).unwrap(), clean);
}

#[test]
fn every_fault_is_told_at_once_with_its_line() {
    let text = "cc\nchart a\ncc\nccc\ncz\nc c\nchart b mirored\nc\nchart e\nchart ../f\nc\n\
                chart g\nc\nchart G\nc";
    let expected = [
        "art.txt:1: expected `chart NAME`",
        "art.txt:4: frame 1 is 3 stitches across here but 2",
        "art.txt:5: 'z' is not a floss; use one of: . bare, c cream",
        "art.txt:6: the row has 2 frame(s) but the first has 1",
        "art.txt:7: \"mirored\" is no option; did you mean mirrored?",
        "art.txt:9: the chart is empty",
        "art.txt:10: \"../f\" is no name",
        "art.txt:14: g is charted twice",
    ];
    let told = faults(text);
    assert_eq!(told.lines().count(), expected.len(), "{told}");
    for (told, expected) in told.lines().zip(expected) {
        assert!(told.starts_with(expected), "{told}");
    }
}

#[test]
fn an_empty_file_and_a_newer_format_are_refused() {
    assert!(faults("# nothing yet").contains("has no charts"));
    assert!(faults("format 2\nchart a\nc").contains(":1: format 2 is from a newer release"));
    assert!(faults("format one\nchart a\nc").contains("write `format 1`"));
}

#[test]
fn each_limit_is_allowed_and_one_more_is_refused_by_name() {
    type Writer = fn(usize) -> String;
    let limits: [(usize, Writer); 5] = [
        (MAX_WIDTH, |n| format!("chart a\n{}", "c".repeat(n))),
        (MAX_HEIGHT, |n| format!("chart a\n{}", "c\n".repeat(n))),
        (MAX_FRAMES, |n| format!("chart a\n{}", "c ".repeat(n))),
        (MAX_CHARTS, |n| (0..n).map(|n| format!("chart a{n}\nc\n")).collect()),
        (MAX_NAME, |n| format!("chart {}\nc", "a".repeat(n))),
    ];
    for (limit, write) in limits {
        assert!(read(&write(limit)).is_ok());
        assert!(faults(&write(limit + 1)).contains(&format!(" {limit} ")));
    }
}

#[test]
fn the_first_format_and_the_manuals_example_still_read() {
    let manual = include_str!("../../../design/charts.md").split("```").nth(1).unwrap();
    for sample in [include_str!("../../../tests/samples/charts-1.txt"), &manual["text".len()..]] {
        let charts = read(sample).unwrap();
        assert_eq!((charts[0].frames.len(), charts[0].frames[0].width), (2, 17));
    }
}

#[test]
fn colours_are_listed_in_order_each_with_its_own_letter() {
    let letters: String = Colour::ALL.iter().map(|colour| colour.letter()).collect();
    assert_eq!(letters, ".csgbrmtpvilfwudkoyeh");
    for (index, &colour) in Colour::ALL.iter().enumerate() {
        assert_eq!((colour as usize, Colour::from_letter(colour.letter())), (index, Ok(colour)));
    }
}

fn built_in_frames(name: &str) -> Vec<ChartFrame> {
    built_in().iter().find(|chart| chart.name == name).expect(name).frames.clone()
}

#[test]
fn only_what_can_hurt_is_orange() {
    let hot = |frame: &ChartFrame| frame.stitches.contains(&Colour::Orange);
    let orange = built_in().iter().filter(|chart| chart.frames.iter().any(hot));
    let names: Vec<&str> = orange.map(|chart| &*chart.name).collect();
    assert_eq!(names, ["cinder", "cinder-feather", "warning", "hawk-dive", "ember"]);
}

#[test]
fn no_two_sprites_have_the_same_name_or_outline() {
    let outline = |chart: &Chart| -> Vec<bool> {
        chart.frames[0].stitches.iter().map(|&colour| colour == Bare).collect()
    };
    let charts = built_in();
    for (index, a) in charts.iter().enumerate() {
        for b in &charts[..index] {
            assert_ne!(a.name, b.name);
            let one_boss = a.name == format!("{}-open", b.name);
            assert!(one_boss || outline(a) != outline(b), "{} and {}", a.name, b.name);
        }
    }
}

#[test]
fn every_alien_beats_its_wings_and_has_eyes_to_glow() {
    for name in ["dustling", "plume", "hawk", "luna", "ermine", "dowager", "tangle", "eclipse"] {
        let frames = built_in_frames(name);
        assert_ne!(frames[0], frames[1], "{name}");
        assert!(frames.iter().all(|frame| frame.stitches.contains(&Colour::Eye)), "{name}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_text_gives_whole_frames_or_printable_faults(
        text in "(format [0-2é]\n)?(chart [a-cé]( mirrored)?\n([cg. ]{1,3}\n){0,2}(.{0,3}\n)?){0,3}"
    ) {
        match read(&text) {
            Ok(charts) => for chart in charts {
                let height = chart.frames[0].height();
                prop_assert!(chart.frames.iter().all(|it| it.stitches.len() == it.width * height));
            },
            Err(problems) => for problem in problems.0 {
                prop_assert!(!problem.to_string().contains(char::is_control));
            },
        }
    }
}
