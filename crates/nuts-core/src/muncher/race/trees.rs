//! Monte Carlo tree search, with a tree of target nuts for each squirrel that plans.
//!
//! The forecast's routes are good, but none of them reacts to a rival. Here they are played out together, so that a
//! squirrel whose nut is taken turns to another. The routes seed the trees and guide the play beyond them.

use std::iter;

use super::playout::{Playout, Runner};
use super::view::{Nut, View};
use super::{Routes, Squirrel};
use crate::Square;
use crate::dice::Dice;

/// How many nuts of each route go into the tree.
const SEEDED_DEPTH: usize = 12;
/// Besides those of the routes, a node has branches to this many nearest nuts, and a root to twice as many.
const NEAR_BRANCHES: usize = 5;
/// The part of a node's curiosity that is spread evenly, and not by how often the routes take each branch.
const OPEN_MIND: f32 = 0.2;
/// Curiosity, in nuts. With fewer than `FULL_NUTS` left, scores differ less, and so it is less.
const CURIOSITY: f32 = 2.5;
const FULL_NUTS: usize = 12;
/// A playout leaves the tree at a node that has had fewer visits than this.
const RIPE: f32 = 2.0;

#[derive(Default)]
struct Node {
    nut: Nut,
    visits: f32,
    total: f32,
    /// The routes that come this way, earliest first, and the sum of their weights.
    routes: Vec<usize>,
    weight: f32,
    branches: Vec<usize>,
    is_grown: bool,
    /// Where the tree goes on if a rival takes the nut before the squirrel gets there.
    robbed: Option<usize>,
}

/// Where a squirrel is in a playout.
#[derive(Clone, Copy)]
struct Cursor {
    node: Option<usize>,
    route: usize,
}

pub(super) struct Trees<'a> {
    squirrels: &'a [Squirrel],
    /// The first are the roots, by seat.
    nodes: Vec<Node>,
    /// By route and nut: the next nut, or `View::no_nut`. Route 0 is empty.
    onwards: Vec<Vec<Nut>>,
    curiosity: f32,
}

impl<'a> Trees<'a> {
    pub(super) fn new(view: &View, squirrels: &'a [Squirrel], routes: &[Routes]) -> Self {
        let nodes = squirrels.iter().map(|_| Node::default()).collect();
        let curiosity = CURIOSITY * (view.len().min(FULL_NUTS) as f32 / FULL_NUTS as f32).sqrt();
        let mut trees = Self { squirrels, nodes, onwards: vec![vec![view.no_nut(); view.len() + 1]], curiosity };
        for (root, routes) in routes.iter().enumerate() {
            for (route, weight) in routes.iter().zip(1_u16..) {
                let mut onwards = trees.onwards[0].clone();
                route.windows(2).for_each(|leg| onwards[usize::from(leg[0].0)] = leg[1].0);
                let mut node = root;
                for nut in iter::once(None).chain(route.iter().take(SEEDED_DEPTH).map(|stop| Some(stop.0))) {
                    node = nut.map_or(root, |nut| trees.branch(node, nut));
                    trees.nodes[node].routes.push(trees.onwards.len());
                    trees.nodes[node].weight += f32::from(weight);
                }
                trees.onwards.push(onwards);
            }
        }
        trees
    }

    /// The child of `parent` for `nut`, which is added if need be.
    fn branch(&mut self, parent: usize, nut: Nut) -> usize {
        self.nodes[parent].branches.iter().copied().find(|&child| self.nodes[child].nut == nut).unwrap_or_else(|| {
            let child = self.nodes.len();
            self.nodes.push(Node { nut, ..Node::default() });
            self.nodes[parent].branches.push(child);
            child
        })
    }

    /// Each first target of `seat`, with how often it was chosen.
    pub(super) fn first_targets(&self, view: &View, seat: usize) -> Vec<(Square, f32)> {
        let children = self.nodes[seat].branches.iter().map(|&child| &self.nodes[child]);
        children.map(|child| (view.square(child.nut), child.visits)).collect()
    }

    /// Plays until `work` is spent, and at least once.
    pub(super) fn search(&mut self, view: &mut View, work: u64, dice: &mut Dice) {
        let (mut playout, mut habits, mut cursors, mut path) = (Playout::default(), Vec::new(), Vec::new(), Vec::new());
        let end = view.work + work.max(1);
        while view.work < end {
            habits.extend(self.squirrels.iter().map(|squirrel| (squirrel.at, squirrel.belief.draw(dice))));
            playout.start(view, habits.drain(..), dice);
            cursors.clear();
            cursors.extend((0..self.squirrels.len()).map(|root| Cursor { node: Some(root), route: 0 }));
            let aim = |view: &mut View, seat: usize, runners: &[Runner], is_left: &[bool]| {
                let (runner, cursor) = (&runners[seat], &mut cursors[seat]);
                if let Some(node) = cursor.node.take()
                    && let parent = self.outcome(view, node, runner)
                    && let Some(child) = self.descend(view, parent, runner, is_left)
                {
                    // No choice led to a root or to a robbery, so they are not on the path yet.
                    path.extend((parent == seat || parent != node).then_some((seat, parent)));
                    path.push((seat, child));
                    return Some(self.enter(cursor, parent, child, dice));
                }
                // It keeps to its route across one missing nut, and joins it again wherever it meets it.
                let onwards = &self.onwards[cursor.route];
                let next = onwards[usize::from(runner.target)];
                [next, onwards[usize::from(next)]].into_iter().find(|&nut| is_left[usize::from(nut)])
            };
            playout.run(view, aim, |_, _, _, _| {});

            let lead = playout.leads();
            for (seat, node) in path.drain(..) {
                self.nodes[node].visits += 1.0;
                self.nodes[node].total += lead(seat);
            }
        }
    }

    /// The node to choose from once the nut of `node` is gone.
    fn outcome(&mut self, view: &View, node: usize, runner: &Runner) -> usize {
        if node < self.squirrels.len() || runner.at == view.square(runner.target) {
            return node;
        }
        self.nodes[node].robbed.unwrap_or_else(|| {
            let robbed = self.nodes.len();
            self.nodes.push(Node::default());
            self.nodes[node].robbed = Some(robbed);
            robbed
        })
    }

    /// The branch whose nut is left that has the best mean, allowing for curiosity.
    fn descend(&mut self, view: &mut View, parent: usize, runner: &Runner, is_left: &[bool]) -> Option<usize> {
        if !self.nodes[parent].is_grown {
            self.grow(view, parent, runner, is_left);
        }
        let node = &self.nodes[parent];
        view.work += 20 + 4 * node.branches.len() as u64;
        let (mean, curiosity) = (node.total / node.visits.max(1.0), self.curiosity * (node.visits + 1.0).sqrt());
        let (by_weight, evenly) =
            if node.weight > 0.0 { ((1.0 - OPEN_MIND) / node.weight, OPEN_MIND) } else { (0.0, 1.0) };
        let evenly = evenly / node.branches.len() as f32;
        let mut best = (f32::MIN, None);
        for &index in &node.branches {
            let child = &self.nodes[index];
            let promise = (child.total + mean + curiosity * (by_weight * child.weight + evenly)) / (child.visits + 1.0);
            if is_left[usize::from(child.nut)] && promise > best.0 {
                best = (promise, Some(index));
            }
        }
        best.1
    }

    fn grow(&mut self, view: &mut View, parent: usize, runner: &Runner, is_left: &[bool]) {
        self.nodes[parent].is_grown = true;
        view.work += 200;
        let near = view.ranking(runner.at).iter().map(|&(_, nut)| nut).filter(|&nut| is_left[usize::from(nut)]);
        let starts = self.squirrels.get(parent).map(|squirrel| &squirrel.starts);
        let may_start = |&nut: &Nut| starts.is_none_or(|starts| starts.iter().any(|start| start.0 == nut));
        for nut in near.filter(may_start).take(if starts.is_some() { 2 * NEAR_BRANCHES } else { NEAR_BRANCHES }) {
            self.branch(parent, nut);
        }
    }

    /// Moves the cursor to `child` and onto one of the routes that lead there or near, more likely a late one.
    fn enter(&self, cursor: &mut Cursor, parent: usize, child: usize, dice: &mut Dice) -> Nut {
        if let Some(routes) =
            [child, parent].map(|node| &self.nodes[node].routes).iter().find(|routes| !routes.is_empty())
        {
            cursor.route = routes[dice.below(routes.len()).max(dice.below(routes.len()))];
        }
        cursor.node = (self.nodes[child].visits >= RIPE).then_some(child);
        self.nodes[child].nut
    }
}
