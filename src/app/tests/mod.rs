mod by_hand;
mod player;
