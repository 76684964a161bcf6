//! Doors, the arrows that point at entrances, and the paths through them.

use kurbo::{BezPath, Point, Vec2};

use super::layout::{TEXT, centre, doorway, outward, position};
use crate::figure::{Ink, Mark};
use crate::games::triumph::rules::Grid;
use crate::games::triumph::sperner::{CellName, Door, Route, Walk};

/// How far outside its door an arrow starts, and its number stands.
const TAIL: f64 = 28.0;
const NUMBER: f64 = 39.0;

/// Every edge as a wall, or as a door that stands open. `doors` is in reading order.
pub fn walls_and_doors(grid: Grid, doors: &[Door], wall_width: f64) -> Vec<Mark> {
    let mut walls = BezPath::new();
    for (from, to) in grid.edges().filter(|&(from, to)| doors.binary_search(&Door(from, to)).is_err()) {
        walls.move_to(position(from));
        walls.line_to(position(to));
    }
    let mut marks = vec![Mark::path(walls).stroke(Ink::Pen, wall_width).class("walls")];
    marks.extend(
        doors.iter().map(|&Door(from, to)| {
            door(position(from), position(to)).data("vertices", format!("{from} {to}"))
        }),
    );
    marks
}

/// A dotted edge.
pub fn door(from: Point, to: Point) -> Mark {
    Mark::polyline([from, to]).stroke(Ink::Grey, 1.6).dashed(0.1, 3.9).class("door")
}

/// The point `distance` outside the entrance of a walk.
fn outside(walk: &Walk, distance: f64) -> Point {
    doorway(walk.doors[0]) + outward(walk.rooms[0], walk.doors[0]) * distance
}

/// The farthest point that [`arrow`] needs to be in view.
pub fn reach(walk: &Walk, numbered: bool) -> Point {
    outside(walk, if numbered { NUMBER } else { TAIL - 6.0 })
}

/// An arrow at the entrance of a walk that starts outside.
pub fn arrow(walk: &Walk, number: Option<usize>) -> Mark {
    let inward = -outward(walk.rooms[0], walk.doors[0]);
    let mut marks = vec![
        Mark::polyline([outside(walk, TAIL), outside(walk, 10.0)]).stroke(Ink::Pen, 3.0),
        arrowhead(outside(walk, 2.0), inward, 11.0).fill(Ink::Pen),
    ];
    marks.extend(number.map(|number| Mark::text(outside(walk, NUMBER), TEXT, number.to_string()).bold()));
    Mark::group(marks).class("entrance").data("cell", CellName::of(walk.rooms[0]))
}

/// A triangle with its point at `tip`, facing along the unit vector `heading`.
pub fn arrowhead(tip: Point, heading: Vec2, length: f64) -> Mark {
    let back = tip - heading * length;
    let across = heading.turn_90() * length * 0.5;
    Mark::polygon([tip, back + across, back - across])
}

/// A smooth line from door to door. One that ends in a rainbow ends at its centre.
pub fn curve(walk: &Walk) -> BezPath {
    let mut curve = BezPath::new();
    let mut doors = walk.doors.iter().map(|&door| doorway(door));
    let mut rooms = walk.rooms.iter().map(|&room| centre(room));
    match walk.route {
        Route::In | Route::Through => curve.move_to(doorway(walk.doors[0])),
        Route::Between => curve.move_to(centre(walk.rooms[0])),
        Route::Ring => curve.move_to(doorway(walk.doors[walk.doors.len() - 1])),
    }
    if walk.route != Route::Ring {
        doors.next().into_iter().for_each(|door| curve.line_to(door));
    }
    if walk.route == Route::Between {
        rooms.next();
    }
    for room in rooms {
        match doors.next() {
            Some(door) => curve.quad_to(room, door),
            None => curve.line_to(room),
        }
    }
    curve
}

/// Solid from outside, dashed between rainbows and thin round a ring. `leaves` adds an arrow where
/// the walk comes out.
pub fn path(walk: &Walk, leaves: bool) -> Mark {
    let line = Mark::path(curve(walk));
    let mut marks = vec![match walk.route {
        Route::In | Route::Through => line.stroke(Ink::Answer, 3.6),
        Route::Between => line.stroke(Ink::Blue, 3.2).dashed(4.0, 6.0),
        Route::Ring => line.stroke(Ink::Grey, 2.0),
    }];
    if let Some(exit) = walk.exit().filter(|_| leaves) {
        let heading = outward(walk.last_room(), exit);
        marks.push(Mark::polyline([doorway(exit), doorway(exit) + heading * 12.0]).stroke(Ink::Answer, 3.6));
        marks.push(arrowhead(doorway(exit) + heading * 20.0, heading, 11.0).fill(Ink::Answer));
    }
    let rooms: Vec<String> = walk.rooms.iter().map(|&room| CellName::of(room).to_string()).collect();
    Mark::group(marks).class("walk").data("route", walk.route.name()).data("cells", rooms.join(" "))
}
