//! A battle in miniature. In a round everyone hits the other brawler with the lowest HP, and a tie
//! goes to the first name in the alphabet. All the blows land at once. Then those with no HP left
//! are moved to `fallen`.

mod check;

/// It is neither `Clone` nor `Copy`. Leave it so: each brawler has one owner at a time.
#[derive(Debug, PartialEq)]
struct Brawler {
    name: String,
    hp: u32,
    power: u32,
}

struct Brawl {
    standing: Vec<Brawler>,
    fallen: Vec<Brawler>,
}

impl Brawl {
    fn play_round(&mut self) {
        let mut blows = Vec::new();
        for me in &self.standing {
            let others = self.standing.iter().enumerate().filter(|(_, it)| it.name != me.name);
            if let Some((victim, _)) = others.min_by_key(|(_, it)| (it.hp, &it.name)) {
                blows.push((victim, me.power));
            }
        }
        for (victim, power) in blows {
            self.standing[victim].hp = self.standing[victim].hp.saturating_sub(power);
        }
        self.fallen.extend(self.standing.extract_if(.., |brawler| brawler.hp == 0));
    }
}
