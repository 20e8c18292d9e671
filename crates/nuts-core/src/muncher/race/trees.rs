//! Monte Carlo tree search, with a tree of target nuts for each squirrel that plans.
//!
//! A forecast route never reacts, but a real squirrel whose nut is taken turns to another at once. So here the routes
//! are played out together. They seed the trees, and guide the play beyond the trees' leaves.
//!
//! Each playout draws every rival's habit anew. A planner picks each target from its own tree, without seeing the
//! others' picks. Beyond its tree it follows one of its routes, and failing that it goes for a nearest nut.

use super::playout::{Playout, Runner};
use super::squirrel::Squirrel;
use super::view::{Nut, Route, Target, View};
use crate::rng::Rng;

/// How many nuts of each route go into the tree.
const SEEDED_DEPTH: usize = 12;
/// Besides those of the routes, a node has branches to this many nearest nuts, and a root to twice as many.
const NEAR_BRANCHES: usize = 5;
/// The fraction of the exploration that is spread evenly over a node's branches. The rest follows the routes' weights.
const UNIFORM_PRIOR: f32 = 0.2;
/// The scale of the bonus for a branch with few visits, in nuts. With fewer than `FULL_NUTS` left, leads are smaller,
/// so the bonus shrinks too.
const EXPLORATION: f32 = 2.5;
const FULL_NUTS: usize = 12;
/// A playout leaves the tree at a node that has had fewer visits than this.
const MIN_VISITS: f32 = 2.0;

/// One choice of a target. The path from a root to a node is the order in which the squirrel goes for those nuts.
#[derive(Default)]
struct Node {
    nut: Nut,
    visits: f32,
    /// The sum of the squirrel's leads over those visits.
    total: f32,
    /// The routes that pass through this node, earliest first.
    routes: Vec<usize>,
    /// The sum of those routes' weights. A later route weighs more.
    weight: f32,
    branches: Vec<usize>,
    /// Whether the branches to the nearest nuts have been added.
    is_grown: bool,
    /// The node to continue from if a rival takes this node's nut before the squirrel gets there.
    robbed: Option<usize>,
}

/// A squirrel's place in its tree during a playout, and the route that it follows after leaving the tree.
#[derive(Clone, Copy)]
struct Cursor {
    node: Option<usize>,
    route: usize,
}

struct Trees<'a> {
    squirrels: &'a [Squirrel],
    /// The nodes of all the trees. The root of each seat's tree has the seat's number as its index.
    nodes: Vec<Node>,
    /// For each route and nut, the route's next nut or `View::no_nut`. Route 0 is empty.
    next_nuts: Vec<Vec<Nut>>,
    exploration: f32,
}

/// Returns for each seat the nuts that it may go for first, each weighted by the number of playouts in which it did so.
pub(super) fn first_targets(
    view: &mut View,
    squirrels: &[Squirrel],
    routes: &[Vec<Route>],
    work: u64,
    rng: &mut Rng,
) -> Vec<Vec<Target>> {
    let mut trees = Trees {
        squirrels,
        nodes: squirrels.iter().map(|_| Node::default()).collect(),
        next_nuts: vec![vec![view.no_nut(); view.len() + 1]],
        exploration: EXPLORATION * (view.len().min(FULL_NUTS) as f32 / FULL_NUTS as f32).sqrt(),
    };
    for (seat, routes) in routes.iter().enumerate() {
        routes.iter().zip(1_u16..).for_each(|(route, weight)| trees.add_route(seat, route, weight.into()));
    }
    trees.search(view, work, rng);
    let target =
        |&child: &usize| Target { square: view.square(trees.nodes[child].nut), weight: trees.nodes[child].visits };
    trees.nodes[..squirrels.len()].iter().map(|root| root.branches.iter().map(target).collect()).collect()
}

impl Trees<'_> {
    fn add_route(&mut self, seat: usize, route: &Route, weight: f32) {
        let mut path = vec![seat];
        for stop in route.iter().take(SEEDED_DEPTH) {
            path.push(self.branch(path[path.len() - 1], stop.nut));
        }
        for node in path {
            self.nodes[node].routes.push(self.next_nuts.len());
            self.nodes[node].weight += weight;
        }
        let mut next_nuts = self.next_nuts[0].clone();
        route.windows(2).for_each(|leg| next_nuts[usize::from(leg[0].nut)] = leg[1].nut);
        self.next_nuts.push(next_nuts);
    }

    /// Returns the child of `parent` for `nut`, and adds it if it is missing.
    fn branch(&mut self, parent: usize, nut: Nut) -> usize {
        self.nodes[parent].branches.iter().copied().find(|&child| self.nodes[child].nut == nut).unwrap_or_else(|| {
            let child = self.nodes.len();
            self.nodes.push(Node { nut, ..Node::default() });
            self.nodes[parent].branches.push(child);
            child
        })
    }

    /// Plays until `work` is spent, and at least once.
    fn search(&mut self, view: &mut View, work: u64, rng: &mut Rng) {
        let mut playout = Playout::default();
        let mut habits = Vec::new();
        let mut cursors = Vec::new();
        // This collects the nodes that a playout visits, each with its seat.
        let mut path = Vec::new();
        let end = view.work + work.max(1);
        while view.work < end {
            habits.extend(self.squirrels.iter().map(|squirrel| (squirrel.at, squirrel.belief.draw(rng))));
            playout.start(view, habits.drain(..), rng);
            cursors.clear();
            cursors.extend((0..self.squirrels.len()).map(|root| Cursor { node: Some(root), route: 0 }));
            let aim = |view: &mut View, seat: usize, runners: &[Runner], is_left: &[bool]| {
                let runner = &runners[seat];
                let cursor = &mut cursors[seat];
                if let Some(node) = cursor.node.take()
                    && let parent = self.node_after(view, node, runner)
                    && let Some(child) = self.descend(view, parent, runner, is_left)
                {
                    // Choosing a child puts it on the path. A root or a `robbed` node is never chosen, so it is put
                    // there now.
                    path.extend((parent == seat || parent != node).then_some((seat, parent)));
                    path.push((seat, child));
                    return Some(self.enter(cursor, parent, child, rng));
                }
                // Beyond its tree the squirrel follows its route, skipping at most one missing nut. After a detour it
                // rejoins the route at any of its nuts.
                let next_nuts = &self.next_nuts[cursor.route];
                let next = next_nuts[usize::from(runner.target)];
                [next, next_nuts[usize::from(next)]].into_iter().find(|&nut| is_left[usize::from(nut)])
            };
            playout.run(view, aim, |_, _, _| {});

            let lead = playout.leads();
            for (seat, node) in path.drain(..) {
                self.nodes[node].visits += 1.0;
                self.nodes[node].total += lead(seat);
            }
        }
    }

    /// Returns the node to choose from once the nut of `node` is gone: `node` itself if the squirrel got there, and
    /// otherwise its `robbed` node.
    fn node_after(&mut self, view: &View, node: usize, runner: &Runner) -> usize {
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

    /// Among the branches whose nut is left, returns the one with the best mean lead plus a bonus for exploration, as
    /// the PUCT rule does.
    fn descend(&mut self, view: &mut View, parent: usize, runner: &Runner, is_left: &[bool]) -> Option<usize> {
        if !self.nodes[parent].is_grown {
            self.grow(view, parent, runner, is_left);
        }
        let node = &self.nodes[parent];
        view.work += 20 + 4 * node.branches.len() as u64;
        let mean = node.total / node.visits.max(1.0);
        let exploration = self.exploration * (node.visits + 1.0).sqrt();
        let (by_weight, evenly) =
            if node.weight > 0.0 { ((1.0 - UNIFORM_PRIOR) / node.weight, UNIFORM_PRIOR) } else { (0.0, 1.0) };
        let evenly = evenly / node.branches.len() as f32;
        let (mut best, mut best_value) = (None, f32::MIN);
        for &index in &node.branches {
            let child = &self.nodes[index];
            let value = (child.total + mean + exploration * (by_weight * child.weight + evenly)) / (child.visits + 1.0);
            if is_left[usize::from(child.nut)] && value > best_value {
                (best, best_value) = (Some(index), value);
            }
        }
        best
    }

    /// Adds branches from `parent` to the nearest nuts that are left. A root gets only those that its squirrel may
    /// start with.
    fn grow(&mut self, view: &mut View, parent: usize, runner: &Runner, is_left: &[bool]) {
        self.nodes[parent].is_grown = true;
        view.work += 200;
        let near = view.ranking(runner.at).iter().map(|leg| leg.nut).filter(|&nut| is_left[usize::from(nut)]);
        let owner_if_root = self.squirrels.get(parent);
        let count = if owner_if_root.is_some() { 2 * NEAR_BRANCHES } else { NEAR_BRANCHES };
        for nut in near.filter(|&nut| owner_if_root.is_none_or(|owner| owner.may_start_with(nut))).take(count) {
            self.branch(parent, nut);
        }
    }

    /// Moves the cursor to `child` and returns its nut. The cursor also takes a random route through `child`, or
    /// failing that through `parent`. A later route is likelier.
    fn enter(&self, cursor: &mut Cursor, parent: usize, child: usize, rng: &mut Rng) -> Nut {
        let routes = [child, parent].map(|node| &self.nodes[node].routes);
        if let Some(routes) = routes.iter().find(|routes| !routes.is_empty()) {
            cursor.route = routes[rng.below(routes.len()).max(rng.below(routes.len()))];
        }
        cursor.node = (self.nodes[child].visits >= MIN_VISITS).then_some(child);
        self.nodes[child].nut
    }
}
