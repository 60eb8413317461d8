/// The greatest of the depths, or `None` if there are none.
fn deepest(depths: &[usize]) -> Option<usize> {
    if depths.is_empty() {
        return None;
    }
    let mut greatest = 0;
    for &depth in depths {
        greatest = greatest.max(depth);
    }
    Some(greatest)
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    #[test]
    fn an_empty_list_has_no_deepest() {
        assert_eq!(deepest(&[]), None);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_deepest_is_in_the_list_and_none_is_deeper(depths in vec(0..50_usize, 1..8)) {
            let greatest = deepest(&depths).expect("the list is not empty");
            prop_assert!(depths.contains(&greatest));
            for depth in depths {
                prop_assert!(depth <= greatest);
            }
        }
    }
}
