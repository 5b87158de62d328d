//! The built command, run as a user runs it.

use std::io::{Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

fn start(arguments: &str, stdout: Stdio) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
    command.args(arguments.split(' ')).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command.stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit status, standard output and standard error.
fn run(arguments: &str, input: &[u8]) -> (i32, String, String) {
    let mut child = start(arguments, Stdio::piped());
    // A command that refuses its arguments does not wait for its input.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn save(name: &str, content: &[u8]) {
    std::fs::write(PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name), content).unwrap();
}

#[test]
fn prints_the_answer_alone() {
    save("start.txt", "\u{feff}2 1 | 3 |\r\n".as_bytes());
    for (arguments, expected) in [
        ("distance AAB BBA", "5\n"),
        ("distance @start.txt bba --largest-once", "7\n"),
        ("distance --disks 64", "18446744073709551615\n"),
        ("distance --disks 10 --pegs 4", "49\n"),
        ("distance AAA BBB --rules cyclic", "15\n"),
        ("solve --disks 2", "1 from A to B\n2 from A to C\n1 from B to C\n"),
        ("solve --disks 2 --format JSON --skip 1 --count 99", "[[2,0,2],[1,1,2]]\n"),
        ("solve --disks 64 --skip 9223372036854775807 --count 1", "64 from A to C\n"),
        ("solve --disks 64 --skip 2^63-1 --count 1", "64 from A to C\n"),
        ("solve AB AB", ""),
        ("state AAB BBA --after 1", "AAC\n"),
        ("random --seed s1042 --length 20..24", "CACAA CBBCB\n"),
    ] {
        assert_eq!(run(arguments, b""), (0, expected.into(), String::new()), "{arguments}");
    }
}

#[test]
fn a_check_exits_by_its_verdict() {
    let utf16: Vec<u8> = "\u{feff}A→B\r\nA→C\r\nB→C\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    save("list.txt", &utf16);
    assert_eq!(run("check --disks 2 list.txt", b"").0, 0);
    assert_eq!(run("check AA CC list.txt", b"").0, 0);
    assert_eq!(run("check AA CC", b"AB").0, 1);
    assert_eq!(run("check A B --peg-base 0", b"1 2").0, 1);
    for (arguments, list, status) in [
        ("check", "AC AB CB", 0),
        ("check list.txt", "", 0),
        ("check AA", "AB AC BC", 0),
        ("check A C", "AB BC", 0),
        ("check A C --optimal", "AB BC", 1),
        ("check A C --optimal", "AC", 0),
        ("check A C", "", 1),
        ("check A C", "No moves here", 2),
        ("check A C", "oak -> fir", 2),
        ("check A C --peg-names oak,elm,fir", "oak -> fir", 0),
    ] {
        assert_eq!(run(arguments, list.as_bytes()).0, status, "{arguments}");
    }
    let (status, json, _) = run("check AA CC --json", b"AC\nAC");
    assert_eq!(status, 1);
    assert!(
        json.starts_with(r#"{"verdict":"illegal","moveCount":"2","minimum":"3","firstIllegal":2,"#),
        "{json}"
    );
}

#[test]
fn a_judge_remarks_once_where_the_textbook_differs() {
    let (status, answers, remark) = run("judge uva10795", &b"3\n1 1 2\n2 2 1\n".repeat(2));
    assert_eq!((status, answers.as_str(), remark.lines().count()), (0, "Case 1: 5\nCase 2: 5\n", 1));
    assert!(remark.contains("--largest-once"));
    assert_eq!(run("judge cses2165", b"\xca\xe4\xc8\xeb\r\n1"), (0, "1\n1 3\n".into(), String::new()));
}

#[test]
fn bad_input_exits_with_2_and_its_cause() {
    for (arguments, input, cause) in [
        ("distance AAB BB", "", "they have 3 and 2"),
        ("distance --disks 99999999999", "", "the limit for this puzzle is 1000000"),
        ("distance @missing.txt", "", "Cannot read missing.txt"),
        ("distance AD --largest-once", "", "only on three pegs"),
        ("state --disks 3 --after 8", "", "past the end"),
        ("solve --disks 3 --format morse", "", "possible values"),
        ("check --disks 3", "AC\nA ->", "Line 2:"),
        ("judge uva254", "3 x", "Line 1:"),
    ] {
        let (status, answer, message) = run(arguments, input.as_bytes());
        assert!(status == 2 && answer.is_empty() && message.contains(cause), "{arguments}: {message}");
    }
}

#[test]
fn an_endless_listing_ends_quietly_with_its_reader() {
    let mut child = start("solve --disks 64", Stdio::piped());
    let mut first = [0; 14];
    child.stdout.take().unwrap().read_exact(&mut first).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((&first, output.status.code(), output.stderr.len()), (b"1 from A to B\n", Some(0), 0));
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_is_reported() {
    let full = std::fs::OpenOptions::new().write(true).open("/dev/full").unwrap();
    let output = start("solve --disks 3", full.into()).wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("Cannot write the output"));
}
