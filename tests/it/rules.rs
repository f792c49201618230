use connect_four::{Column, Game, Outcome, Player, Size};

#[test]
fn the_sample_games_end_as_listed() {
    for line in include_str!("../data/games.tsv").lines().skip(1) {
        let [rows, columns, moves, result, _] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let mut game = Game::new(
            Size::new(rows.parse().unwrap(), columns.parse().unwrap()).unwrap(),
            Player::One,
        );
        for letter in moves.chars() {
            game.play(Column::from_letter(letter).unwrap()).unwrap();
        }
        let expected = match result {
            "player 1" => Some(Outcome::Win(Player::One)),
            "player 2" => Some(Outcome::Win(Player::Two)),
            "draw" => Some(Outcome::Draw),
            _ => None,
        };
        assert_eq!(game.outcome(), expected, "{line}");
    }
}
