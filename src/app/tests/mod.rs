mod by_hand;
mod player;
mod reloading;
mod two_hands;
