use nutcracker::Brain;

macro_rules! situation {
    ($name:ident: $($text:expr),+ => $order:expr) => {
        #[test]
        fn $name() {
            let mut brain = Brain::default();
            $( brain.hear($text.parse().unwrap()); )+
            assert_eq!(brain.hear("go".parse().unwrap()), Some($order));
        }
    };
}

situation!(it_likes_the_middle: "GGGG", "you 1 0", "nut 0 0", "nut 3 0" => "right");
situation!(it_avoids_mud: "GMMG", "GGGG", "you 0 0", "nut 3 0" => "down");
situation!(it_waits_behind_a_wall: "GBG", "you 0 0", "nut 2 0" => "wait");
