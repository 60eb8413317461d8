// Drill 11: HashMap and BTreeMap

use std::collections::{BTreeMap, HashMap};

// Task 1: last_places (write, 1 point)
// `last_places(&['a', 'b', 'a']).get(&'a')` gives `Some(2)`. Write `last_places`, which takes a
// slice of `char`s, and returns a `HashMap` from each to the last index at which it stands.

fn last_places(marks: &[char]) -> HashMap<char, usize> {
    let mut places = HashMap::new();
    for (index, &mark) in marks.iter().enumerate() {
        // A later index replaces an earlier one.
        places.insert(mark, index);
    }
    places
}

// End of task 1.

// Task 2: in_stock (fix, 1 point)
// After `let stock = HashMap::from([("eel".to_string(), 2)]);`, `in_stock(&stock, "eel")` gives
// `2`. For a fish that is not in the map, it should give 0. It does not compile.

fn in_stock(stock: &HashMap<String, usize>, fish: &str) -> usize {
    // `stock[fish]` would compile too, but it panics for a key that is missing.
    stock.get(fish).copied().unwrap_or(0)
}

// End of task 2.

// Task 3: count_words (write, 1 point)
// `count_words("eel cod eel").get("eel")` gives `Some(2)`. Write `count_words`, which takes a
// `&str`, and returns a `HashMap<String, usize>` of how often each word is in it.

fn count_words(text: &str) -> HashMap<String, usize> {
    let mut counts = HashMap::new();
    for word in text.split_whitespace() {
        // The map owns its keys, so it needs a `String`.
        *counts.entry(word.to_string()).or_insert(0) += 1;
    }
    counts
}

// End of task 3.

// Task 4: sell (debug, 1 point)
// After `let mut stock = count_words("eel eel cod"); sell(&mut stock, "cod");`, `stock` gives
// `{"eel": 2}`. It sells one fish of that kind, if there is one. It compiles, but what is sold out
// stays in the map, and to sell it again panics.

fn sell(stock: &mut HashMap<String, usize>, fish: &str) {
    if let Some(count) = stock.get_mut(fish) {
        *count -= 1;
        // A key with the value 0 is still in the map, until it is removed.
        if *count == 0 {
            stock.remove(fish);
        }
    }
}

// End of task 4.

// Task 5: menu (debug, 1 point)
// `menu(&count_words("eel cod eel"))` gives `["1 cod", "2 eel"]`. The fish should be in the order
// of the alphabet. It compiles, but the order changes from run to run. Keep its signature.

fn menu(stock: &HashMap<String, usize>) -> Vec<String> {
    // This map only borrows the names and the counts, and keeps them in order.
    let mut in_order = BTreeMap::new();
    for (fish, count) in stock {
        in_order.insert(fish, count);
    }
    let mut lines = Vec::new();
    for (fish, count) in in_order {
        lines.push(format!("{count} {fish}"));
    }
    lines
}

// End of task 5.

// Task 6: inverted (fix, 1 point)
// `inverted(&BTreeMap::from([('a', 2), ('b', 1)]))` gives `{1: 'b', 2: 'a'}`. The values become the
// keys. It does not compile. Keep it generic.

// The values become the keys of a `BTreeMap`, so they need an order.
fn inverted<K: Copy, V: Copy + Ord>(map: &BTreeMap<K, V>) -> BTreeMap<V, K> {
    let mut result = BTreeMap::new();
    for (&key, &value) in map {
        result.insert(value, key);
    }
    result
}

// End of task 6.

// This compiles when your tasks are done.
fn main() {
    println!("the last a: {}", last_places(&['a', 'b', 'a'])[&'a']);

    let mut stock = count_words("eel cod eel ray");
    sell(&mut stock, "ray");
    println!("eels: {} of {:?}", in_stock(&stock, "eel"), menu(&stock));

    println!("{:?}", inverted(&BTreeMap::from([('a', 2), ('b', 1)])));
}
