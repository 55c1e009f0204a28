// Package agents holds players that need no search: random, the yardstick
// simple, and heuristic. None of them knows any card by name.
package agents

import "holotable/engine"

// Agent plays one seat of one game at a time.
//
// Its choices must depend only on the seed and on the views that it is given.
// Then a game's result does not depend on which worker plays it.
type Agent interface {
	// Start readies the agent for a new game. The seed is its own, and says
	// nothing about the game's luck.
	Start(seed uint64)
	// Choose picks one of the view's moves. There are two or more.
	Choose(v engine.View) engine.Move
}

// Seed is the seed of one seat's agent in a game.
func Seed(gameSeed uint64, p engine.Seat) uint64 { return engine.GameSeed(^gameSeed, int(p)) }

// Play plays a whole game of a match in s, with one agent for each seat. The
// observer may be nil.
func Play(s *engine.State, m *engine.Match, seed uint64, players []Agent, observer engine.Observer) engine.Outcome {
	for p, agent := range players {
		agent.Start(Seed(seed, engine.Seat(p)))
	}
	for s.Start(m, seed, observer); !s.Over(); {
		p := s.Decision().Seat
		v := s.View(p)
		// The two fastest agents answer with a move's place, which saves the search for it.
		// An interface would not do: a bot that embeds one of them would lose its own Choose.
		switch agent := players[p].(type) {
		case *Random:
			s.ApplyAt(agent.pick(v))
		case *Heuristic:
			s.ApplyAt(agent.pick(v))
		default:
			s.Apply(agent.Choose(v))
		}
	}
	return s.Outcome()
}

// Random chooses uniformly among the moves.
type Random struct{ random engine.Random }

// Start seeds the agent.
func (r *Random) Start(seed uint64) { r.random = engine.Random(seed) }

// Choose picks a move.
func (r *Random) Choose(v engine.View) engine.Move { return v.Move(r.pick(v)) }

func (r *Random) pick(v engine.View) int { return r.random.Below(v.MoveCount()) }
