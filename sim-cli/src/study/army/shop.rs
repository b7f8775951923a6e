//! The armies that a budget buys.

use crate::scenario::Dice;

/// How many of each kind.
pub(super) type Purchase = Vec<u32>;

/// Only full armies are considered: those to which no unit could be added.
pub(super) struct Shop {
    /// By kind, the dearest first. None is 0, or above the budget.
    pub(super) costs: Vec<u64>,
    pub(super) budget: u64,
    /// The most units that the team's ground holds.
    pub(super) room: u32,
}

impl Shop {
    pub(super) fn cost(&self, army: &[u32]) -> u64 {
        army.iter().zip(&self.costs).map(|(&count, cost)| u64::from(count) * cost).sum()
    }

    /// How many more of `kind` could join the `army`.
    fn more(&self, army: &[u32], kind: usize) -> u32 {
        let affordable = (self.budget - self.cost(army)) / self.costs[kind];
        affordable.min((self.room - army.iter().sum::<u32>()).into()) as u32
    }

    /// Every army, unless there are more than `most`.
    pub(super) fn list(&self, most: usize) -> Option<Vec<Purchase>> {
        let cheapest = self.costs.len() - 1;
        let mut armies = vec![vec![0; self.costs.len()]];
        for kind in 0..cheapest {
            let choices = armies.iter().flat_map(|army| {
                (0..=self.more(army, kind)).map(move |count| with(army, kind, count))
            });
            armies = choices.take(most + 1).collect();
        }
        // What the others leave goes on the cheapest.
        let filled = armies.iter().map(|army| with(army, cheapest, self.more(army, cheapest)));
        (armies.len() <= most).then(|| filled.collect())
    }

    /// As many of `kind` as can be had, and others for what is left.
    pub(super) fn mostly(&self, kind: usize, dice: &mut Dice) -> Purchase {
        let none = vec![0; self.costs.len()];
        self.filled(with(&none, kind, self.more(&none, kind)), dice)
    }

    pub(super) fn at_random(&self, dice: &mut Dice) -> Purchase {
        self.filled(vec![0; self.costs.len()], dice)
    }

    /// The `army` with some of one kind traded for another. Small trades are the most likely.
    pub(super) fn traded(&self, army: &[u32], dice: &mut Dice) -> Purchase {
        let owned: Vec<_> = (0..army.len()).filter(|&kind| army[kind] > 0).collect();
        let (sold, bought) = (dice.one_of(&owned), dice.below(army.len()));
        let most = 1 + dice.below(army[sold] as usize);
        let mut army = with(army, sold, army[sold] - 1 - dice.below(most) as u32);
        while self.more(&army, bought) == 0 {
            let kind = dice.one_of(&owned);
            army[kind] = army[kind].saturating_sub(1);
        }
        army[bought] += self.more(&army, bought);
        self.filled(army, dice)
    }

    /// Half of each of two armies.
    pub(super) fn blended(&self, [a, b]: [&[u32]; 2], dice: &mut Dice) -> Purchase {
        self.filled(a.iter().zip(b).map(|(a, b)| (a + b) / 2).collect(), dice)
    }

    fn filled(&self, mut army: Purchase, dice: &mut Dice) -> Purchase {
        loop {
            let open: Vec<_> = (0..army.len()).filter(|&kind| self.more(&army, kind) > 0).collect();
            if open.is_empty() {
                return army;
            }
            let kind = dice.one_of(&open);
            army[kind] += 1 + dice.below(self.more(&army, kind) as usize) as u32;
        }
    }
}

fn with(army: &[u32], kind: usize, count: u32) -> Purchase {
    let mut army = army.to_vec();
    army[kind] = count;
    army
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case(9, vec![[0, 5], [1, 3], [2, 1]])]
    #[case(3, vec![[0, 3], [1, 2], [2, 1]])]
    fn the_list_has_each_full_army(#[case] room: u32, #[case] expected: Vec<[u32; 2]>) {
        let shop = Shop { costs: vec![45, 20], budget: 110, room };
        assert_eq!(shop.list(3).unwrap(), expected);
        assert_eq!(shop.list(2), None);
    }

    #[rstest]
    fn every_army_that_is_made_up_is_on_the_list(#[values(4, 100)] room: u32) {
        let shop = Shop { costs: vec![170, 100, 35, 20], budget: 400, room };
        let (all, dice) = (shop.list(1000).unwrap(), &mut Dice::new(0, 0));
        for turn in 0..200 {
            let (a, b) = (shop.at_random(dice), shop.mostly(turn % 4, dice));
            for army in [shop.traded(&a, dice), shop.blended([&a, &b], dice), a, b] {
                assert!(all.contains(&army), "{army:?}");
            }
        }
    }
}
