package engine

// Identical reports whether two states are the same in every byte.
func Identical(a, b *State) bool { return *a == *b }

// SeedOf is the seed that decides a game's future rolls.
func SeedOf(s *State) uint64 { return s.seed }

// SideOf is the side that a die rolled.
func SideOf(rolled Event) int { return int(rolled.option) }

// LeftOf is the next player in turn order.
func LeftOf(s *State, p Seat) Seat { return s.leftOf(p) }
