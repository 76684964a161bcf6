//! Reads shapes from a figure's SVG.

use roxmltree::Node;

pub type Point = (f64, f64);

pub fn of_class<'a>(root: Node<'a, 'a>, class: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    root.descendants()
        .filter(move |node| node.attribute("class").is_some_and(|c| c.split(' ').any(|c| c == class)))
}

pub fn points(node: Node) -> Vec<Point> {
    let Some(data) = node.attribute("d") else {
        let number =
            |names: [&str; 2]| names.iter().find_map(|name| node.attribute(*name)).unwrap().parse().unwrap();
        return vec![(number(["cx", "x"]), number(["cy", "y"]))];
    };
    let numbers: Vec<f64> =
        data.split(|c: char| c == ' ' || c.is_alphabetic()).flat_map(str::parse).collect();
    numbers.chunks(2).map(|pair| (pair[0], pair[1])).collect()
}

pub fn distance(a: Point, b: Point) -> f64 {
    (a.0 - b.0).hypot(a.1 - b.1)
}
