//! Monte Carlo tree search in which each squirrel has a tree of its own over target nuts, and sees no other's choices.

use nuts_core::{Position, Square};

use super::field::{Field, Rng};

const CHOICES: usize = 5;
const FIRST_CHOICES: usize = 10;
const EXPLORATION: f32 = 1.5;
const DISCOUNT: f32 = 0.98;

#[derive(Default)]
struct Node {
    visits: f32,
    total: f32,
    /// Each target that was tried from here, and its node.
    children: Vec<(usize, usize)>,
}

struct Runner {
    at: Square,
    target: Option<usize>,
    /// The nodes that this playout went through.
    path: Vec<usize>,
    is_in_tree: bool,
    score: f32,
}

struct Search<'a> {
    field: Field<'a>,
    /// The nodes of all the trees, beginning with a root for each squirrel.
    nodes: Vec<Node>,
    is_left: Vec<bool>,
    rng: &'a mut Rng,
}

pub(super) fn choose(position: &Position, playouts: usize, rng: &mut Rng) -> Square {
    let mut field = Field::new(position);
    let horizon = field.horizon();
    let nodes = field.squirrels.iter().map(|_| Node::default()).collect();
    let mut search = Search { is_left: vec![true; field.nuts.len()], field, nodes, rng };
    (0..playouts).for_each(|_| search.play(horizon));
    let most_tried = search.nodes[0].children.iter().max_by_key(|&&(_, node)| search.nodes[node].visits as u32);
    position.you().step_towards(search.field.nuts[most_tried.unwrap().0])
}

impl Search<'_> {
    fn play(&mut self, horizon: usize) {
        let runner = |(root, &at)| Runner { at, target: None, path: vec![root], is_in_tree: true, score: 0.0 };
        let mut runners: Vec<_> = self.field.squirrels.iter().enumerate().map(runner).collect();
        self.is_left.fill(true);
        let mut left = self.is_left.len();
        let mut worth = 1.0;
        for _ in 0..horizon {
            for runner in &mut runners {
                let target = runner.target.filter(|&nut| self.is_left[nut]).unwrap_or_else(|| self.aim(runner));
                (runner.target, runner.at) = (Some(target), runner.at.step_towards(self.field.nuts[target]));
            }
            for seat in 0..runners.len() {
                let at = runners[seat].at;
                if let Some(nut) = self.field.nut_at(at).filter(|&nut| self.is_left[nut]) {
                    (self.is_left[nut], left) = (false, left - 1);
                    let share = worth / runners.iter().filter(|runner| runner.at == at).count() as f32;
                    runners.iter_mut().filter(|runner| runner.at == at).for_each(|runner| runner.score += share);
                }
            }
            worth *= DISCOUNT;
            if left == 0 {
                break;
            }
        }
        let fair = runners.iter().map(|runner| runner.score).sum::<f32>() / runners.len() as f32;
        for runner in &runners {
            for &node in &runner.path {
                self.nodes[node].visits += 1.0;
                self.nodes[node].total += runner.score - fair;
            }
        }
    }

    /// Picks a target by the upper confidence bound while in the tree, and adds one node. Beyond the tree it picks a
    /// nearest nut.
    fn aim(&mut self, runner: &mut Runner) -> usize {
        let nuts = self.field.nuts;
        let is_left = &self.is_left;
        let mut near = self.field.ranking(runner.at).filter(|&nut| is_left[nut]);
        if !runner.is_in_tree {
            let first = near.next().unwrap();
            let tied = near.take_while(|&nut| runner.at.distance(nuts[nut]) == runner.at.distance(nuts[first]));
            return tied.zip(2..).fold(first, |kept, (nut, seen)| if self.rng.below(seen) == 0 { nut } else { kept });
        }
        let parent = runner.path[runner.path.len() - 1];
        let urge = EXPLORATION * self.nodes[parent].visits.max(1.0).ln().sqrt();
        let mut best = (f32::MIN, 0, 0);
        for nut in near.take(if runner.path.len() == 1 { FIRST_CHOICES } else { CHOICES }) {
            let Some(&(_, child)) = self.nodes[parent].children.iter().find(|child| child.0 == nut) else {
                let child = self.nodes.len();
                self.nodes.push(Node::default());
                self.nodes[parent].children.push((nut, child));
                (best, runner.is_in_tree) = ((0.0, nut, child), false);
                break;
            };
            let Node { visits, total, .. } = self.nodes[child];
            let bound = total / visits + urge / visits.sqrt();
            if bound > best.0 {
                best = (bound, nut, child);
            }
        }
        runner.path.push(best.2);
        best.1
    }
}
