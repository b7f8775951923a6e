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
    // TODO: this is the Java loop. It does not compile, and it would be unfair if it did.
    fn play_round(&mut self) {
        for me in &self.standing {
            let others = self.standing.iter_mut().filter(|other| other.name != me.name);
            if let Some(victim) = others.min_by(|a, b| (a.hp, &a.name).cmp(&(b.hp, &b.name))) {
                victim.hp = victim.hp.saturating_sub(me.power);
            }
        }
        for (place, brawler) in self.standing.iter().enumerate() {
            if brawler.hp == 0 {
                self.fallen.push(self.standing.remove(place));
            }
        }
    }
}
