use std::io::{BufRead, BufReader, Write};

use crate::{program, run};

#[test]
fn solve_scores_each_line_and_goes_on_after_a_bad_one() {
    let outcome = run("solve", "112233 ignored\r\n\n1111111\naabbcc\n1212121\n48\n");
    assert_eq!(
        outcome.output,
        "112233 18\n 1\n1111111 error\naabbcc 18\n1212121 error\n48 error\n"
    );
    assert_eq!(outcome.status, Some(1));
    for message in [
        "line 3: move 7, column A is full",
        "line 5: move 7, the game ends here",
        "line 6: move 2, there is no column 8",
    ] {
        assert!(outcome.errors.contains(message), "{}", outcome.errors);
    }
}

#[test]
fn solve_all_marks_full_columns_and_takes_a_size() {
    assert_eq!(run("solve --all", "\n").output, " -2 -1 0 1 0 -1 -2\n");
    assert_eq!(
        run("solve --all --rows 2 --columns 3 --no-book --threads 1", "11").output,
        "11 x 0 0\n"
    );
    assert_eq!(run("solve --rows 20 --columns 20", "JJKK").output, "JJKK 197\n");
}

#[test]
fn solve_reads_any_encoding_and_line_ending() {
    let text = "\u{FEFF}112233\r\n445566\r\n";
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    for input in [
        text.into(),
        text.replace('\n', "").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(run("solve", input).output, "112233 18\n445566 18\n");
    }
}

#[test]
fn each_line_is_answered_at_once_and_a_closed_pipe_ends_quietly() {
    let mut child = program("solve").spawn().unwrap();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    writeln!(input, "112233").unwrap();
    let mut line = String::new();
    output.read_line(&mut line).unwrap();
    assert_eq!(line, "112233 18\n");
    drop(output);
    // Until it notices: a child of another test may hold the pipe open for a moment.
    while writeln!(input, "112233").is_ok() {}
    let finished = child.wait_with_output().unwrap();
    assert_eq!((finished.status.code(), finished.stderr), (Some(0), Vec::new()));
}

#[test]
fn an_overlong_line_is_refused_before_it_ends_and_the_next_is_answered() {
    let mut child = program("solve").spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    input.write_all(&vec![b'4'; (1 << 20) + 1]).unwrap();
    let mut answers = BufReader::new(output).lines().map(Result::unwrap);
    assert_eq!(answers.next(), Some("4".repeat(500) + " error"));
    input.write_all(b"44\r\n112233\n").unwrap();
    drop(input);
    assert_eq!(answers.collect::<Vec<_>>(), ["112233 18"]);
    let errors = child.wait_with_output().unwrap().stderr;
    assert_eq!(errors, b"connect_four: line 1: it is longer than 1 MiB\n");
}

/// `ulimit -d` covers everything that a program allocates.
#[cfg(target_os = "linux")]
#[test]
fn a_mebibyte_of_any_shape_is_refused_within_40_mb() {
    let filled = |piece: &str| piece.repeat(1_048_000 / piece.len());
    for (input, message) in [
        (filled("a\n"), "move 7, column A is full"),
        (filled("\n"), "this is not a game"),
        (filled("a "), "line 1 has more than 10,000 words"),
        (filled(&("1d ".repeat(4000) + "\n")), "the numbered list"),
        (filled(&("4".repeat(2000) + "\n")), "move 7, column D is full"),
        ("z".repeat(900_000) + ": " + &"a ".repeat(9000), "move 7, column A is full"),
        (filled("Moves: a\n"), "\"Moves: a\" was not understood"),
        (filled("4453\n"), "more than 20000 games"),
    ] {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, input).unwrap();
        let outcome = std::process::Command::new("sh")
            .args([
                "-c",
                r#"ulimit -d 40000 && exec "$0" show "$1""#,
                env!("CARGO_BIN_EXE_connect_four"),
            ])
            .arg(file.path())
            .output()
            .unwrap();
        let errors = String::from_utf8_lossy(&outcome.stderr);
        assert!(outcome.status.code() == Some(1) && errors.contains(message), "{errors}");
    }
}

#[test]
fn move_answers_with_a_letter_and_a_seed_repeats() {
    assert_eq!(run("move --level beginner", "112233").output, "112233 D\n");
    assert_eq!(run("move --level master --millis 1", "\n").output, " D\n");
    assert_eq!(
        run("move --level master --millis 20 --rows 20 --columns 20", "TATAT").output,
        "TATAT T\n"
    );
    let positions = "4\n44\n445\n12\n77\n";
    assert_eq!(
        run("move --level easy --seed 5", positions).output,
        run("move --level easy --seed 5", positions).output
    );
}

#[test]
fn a_rung_plays_as_its_level_and_takes_its_place() {
    let moves = |how: &str| run(&format!("move {how} --seed 3"), "\nD\nDC\nDCCE\n");
    assert_eq!(moves("--rung 7").output, moves("--level medium").output);
    assert_eq!(moves("--rung 2").output.lines().count(), 4);
    for wrong in ["--rung 0", "--rung 13", "--rung 4 --level easy", "--threads 1"] {
        assert_eq!(moves(wrong).status, Some(2), "{wrong}");
    }
}

#[test]
fn openings_prints_an_entry_a_line_and_each_is_a_position_that_solve_takes() {
    let course = run("openings", "").output;
    let entries: Vec<Vec<&str>> = course.lines().map(|line| line.split('\t').collect()).collect();
    assert_eq!(entries[0], ["first", "", "D"]);
    assert!(entries.contains(&vec!["second", "C", "D"]));
    assert!(entries.iter().all(|it| it[0] == ["first", "second"][it[1].len() % 2]));
    let played: String = entries[..30].iter().map(|it| format!("{}{}\n", it[1], it[2])).collect();
    assert_eq!(run("solve", played).status, Some(0));
}

#[test]
fn review_json_has_every_move_with_its_exact_verdict_its_chance_and_its_reason() {
    let json =
        |call| serde_json::from_str::<serde_json::Value>(&run(call, "DEBDGDBDBD").output).unwrap();
    let (review, plain) = (json("review --json"), run("review", "DEBDGDBDBD").output);
    let verdicts = review["moves"].as_array().unwrap().iter().map(|it| it["verdict"].as_str());
    assert!(verdicts.eq(plain.lines().map(|line| line.split('\t').nth(2))));
    assert_eq!(review["moments"][0], 9);
    let text = "Player 1 missed a block: Player 2 has three and can win at D2. \
        Against perfect play it was lost anyway, but D2 holds out longer.";
    assert_eq!(
        review["moves"][8],
        serde_json::json!({
            "number": 9, "column": "B", "verdict": "good", "proven": true, "chance": 0.063,
            "reason": {"kind": "missed-block", "cells": ["D2"], "better": ["D"], "text": text},
        })
    );
    assert!(review["moves"][1]["reason"].is_null() && review["moves"][0]["chance"] != 1.0);
    assert_eq!(json("review --json --level master")["moves"][0]["chance"], 1.0);
}

#[test]
fn show_and_review_read_any_notation() {
    let shown = run("show", "Friday game\n1. a1 b1 2. a2 c1 3. a3 d1 4. a4\n");
    assert!(
        shown.output.ends_with(
            "6 | O X X X       |\n  +---------------+\nMoves: ABACADA\nGame over, player 1 wins\n"
        ),
        "{}",
        shown.output
    );
    let review = run("review", &shown.output).output;
    let lines: Vec<Vec<&str>> = review.lines().map(|line| line.split('\t').collect()).collect();
    assert_eq!(
        lines[5],
        [
            "6",
            "D",
            "mistake",
            "Player 2 missed a block: Player 1 has three and can win at A3.",
            "proven"
        ]
    );
    assert_eq!((lines.len(), &lines[6][..3]), (7, &["7", "A", "best"][..]));
}

#[test]
fn show_prints_each_of_several_games_and_names_bad_rows_and_refuses_two_readings() {
    let each = ["1212121", "4453"].map(|it| run("show", it).output).join("\n");
    for text in ["1212121\n4453\n", "id,moves\n1,1212121\n2,4453\n", &each] {
        let shown = run("show", text);
        assert_eq!((shown.status, &shown.output, &*shown.errors), (Some(0), &each, ""));
    }
    let shown = run("show", "1212121\n4480\n4453\n");
    assert_eq!((shown.status, &shown.output), (Some(1), &each));
    assert!(shown.errors.contains("line 2: move 3, there is no column 8"), "{}", shown.errors);
    for (call, text, cause) in [
        ("show", "4453\n2211", "a game of 8 moves on 6 by 7, or 2 games"),
        ("review", "1212121\n4453", "more than one game"),
    ] {
        let refused = run(call, text);
        assert_eq!((refused.status, &*refused.output), (Some(1), ""));
        assert!(refused.errors.contains(cause), "{}", refused.errors);
    }
}

#[test]
fn a_board_is_read_with_its_assumptions_and_its_moves_are_not_reviewed() {
    let shown = run("show", ".......\n".repeat(4) + "...o...\n...x...");
    assert!(shown.output.contains("5 |       X       |\n6 |       O       |"), "{}", shown.output);
    assert!(shown.errors.contains("reconstructed"), "{}", shown.errors);
    let review = run("review", shown.output);
    assert_eq!((review.status, review.output.as_str()), (Some(0), ""));
    assert!(run("show --from-zero", "3342").output.contains("Moves: DDEC"));
}

#[test]
fn refused_input_is_status_1_and_a_wrong_option_is_2() {
    for (arguments, input, message) in [
        ("show", "4480".to_owned(), "move 3"),
        ("review no-such-file", String::new(), "no-such-file"),
        ("show", "4".repeat(2 << 20), "larger than 1 MiB"),
        ("show --rows 5", "7 by 7\nAB".into(), "the options say"),
    ] {
        let outcome = run(arguments, input);
        assert!(
            outcome.status == Some(1)
                && outcome.output.is_empty()
                && outcome.errors.contains(message),
            "{}",
            outcome.errors
        );
    }
    for arguments in [
        "solve --rows 21",
        "solve --threads 0",
        "move",
        "move --level genius",
        "--nonsense",
        "--language sv",
    ] {
        assert_eq!(run(arguments, "").status, Some(2), "{arguments}");
    }
}

#[test]
fn help_lists_the_players_commands_only() {
    let help = run("--help", "").output;
    assert!(
        ["solve", "move", "show", "review", "openings", "--open"]
            .iter()
            .all(|word| help.contains(word))
            && !help.contains("maintain")
    );
    let has_tools = run("maintain --help", "").output.contains("opening book;");
    assert_eq!(has_tools, cfg!(feature = "maintain"));
    assert_eq!(
        run("--version", "").output,
        concat!("connect_four ", env!("CARGO_PKG_VERSION"), "\n")
    );
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_says_so_after_naming_the_bad_arguments() {
    let outcome = crate::run_leaving(&[".lock"], "3 -4 Cat 1", "");
    assert_eq!(outcome.status, Some(1));
    for message in
        ["Too many arguments", "not \"3\"", "not \"-4\"", "not \"Cat\"", "there is no display"]
    {
        assert!(outcome.errors.contains(message), "{}", outcome.errors);
    }
    assert!(!outcome.errors.contains("panicked") && !outcome.errors.contains(".rs"));
}

#[test]
fn every_command_takes_the_other_rules() {
    assert_eq!(run("solve --line 5", "11223344\n").output, "11223344 17\n");
    assert_eq!(
        [run("solve --popout", ""), run("show --line 7", "")].map(|it| it.status),
        [Some(2); 2]
    );

    let won = run("move --level easy --popout", "BAABBCCEDEDE\n44v4v4v4\n");
    assert_eq!((won.output.as_str(), won.status), ("BAABBCCEDEDE vB\n44v4v4v4 error\n", Some(1)));
    assert_eq!(run("move --level master --swap", "D\n").output, "D x\n");
    assert_eq!(run("move --level master --swap-after-three", "DAD\n").output, "DAD x\n");
    let swapped = run("show --swap-after-three", "DDExC").output;
    assert!(swapped.ends_with("Rules: swap after three\nMoves: DDExC\nPlayer 2 to move\n"));
    assert_eq!(run("show", &swapped).output, swapped);
    let end = |options: &str, moves: &str| run(&format!("show --popout {options}"), moves).output;
    assert!(end("", "4 4 v4").ends_with("Rules: PopOut\nMoves: DDvD\nPlayer 2 to move\n"));
    assert!(end("", "ABvAvBABvAvB").ends_with("Game is a draw by repetition.\n"));
    assert!(end("--rows 1 --columns 2", "AB").ends_with("Player 1 to move\n"));
    assert!(run("show", "DDvD").errors.contains("needs the option --popout"));
    assert!(
        run("show --line 3", "Rules: 5 in a row\nD").errors.contains("the options say 3 in a row")
    );
    let review = run("review --popout", "DDCEBBA").output;
    assert!(review.lines().nth(5).unwrap().contains("Player 2 missed a block"), "{review}");
}

#[test]
fn the_commands_speak_english_in_any_locale() {
    let output = program("show no-such-file").env("LANGUAGE", "de").output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("no such file or directory"));
}
