package agents

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"

	"holotable/engine"
	"holotable/internal/model"
	"holotable/internal/rut"
)

// Weights are what "selfplay train" learns. They never change, so any number
// of agents can share them. A nil *Weights stands for the built-in ones.
type Weights struct{ model model.Weights }

// LoadWeights reads a file that "selfplay train" wrote.
func LoadWeights(path string) (*Weights, error) {
	w, err := model.Load(path)
	if err != nil {
		return nil, err
	}
	return &Weights{*w}, nil
}

// Digest is 16 hexadecimal digits that tell these weights from others.
func (w *Weights) Digest() string {
	sum := sha256.Sum256(w.orBuiltin().Encode(""))
	return hex.EncodeToString(sum[:8])
}

// MarshalBinary packs the weights exactly, for another process of the same build.
func (w *Weights) MarshalBinary() ([]byte, error) {
	return binary.Append(nil, binary.LittleEndian, w.orBuiltin())
}

// UnmarshalBinary reads what MarshalBinary wrote.
func (w *Weights) UnmarshalBinary(data []byte) error {
	_, err := binary.Decode(data, binary.LittleEndian, &w.model)
	return err
}

func (w *Weights) orBuiltin() *model.Weights {
	if w == nil {
		return model.Builtin()
	}
	return &w.model
}

// Learned plays without search, by a policy that it learned in self-play. It
// can also say how likely a player is to win. It serves one goroutine, and
// allocates nothing once it has met its largest decision.
type Learned struct {
	weights  *model.Weights
	adviser  Heuristic
	ratings  []Worth
	reader   model.Reader
	decision model.Decision
	guard    rut.Guard
}

// NewLearned makes an agent with some weights, or with the built-in ones if they are nil.
func NewLearned(w *Weights) *Learned { return &Learned{weights: w.orBuiltin()} }

// Start readies the agent, which has no chance of its own.
func (l *Learned) Start(uint64) { l.guard.Reset() }

// Choose picks the move that the policy likes best.
func (l *Learned) Choose(v engine.View) engine.Move {
	l.score(v)
	return v.Move(l.guard.Check(v, l.decision.Best()))
}

// Rate appends a score for each move on offer. A move that scores 1 more than
// another is one that the policy would make e times as often.
func (l *Learned) Rate(v engine.View, scores []float32) []float32 {
	l.score(v)
	for i := range l.decision.Moves {
		scores = append(scores, l.decision.Moves[i].Score)
	}
	return scores
}

func (l *Learned) score(v engine.View) {
	l.ratings = l.adviser.Rate(v, l.ratings[:0])
	l.reader.ReadDecision(v, l.ratings, &l.decision)
	l.weights.Score(&l.decision)
}

// WinChance is the chance that a player wins a game that is not over, going by
// what the view shows: a seat's own, or a spectator's. It is meant for the
// moment when a player is to take an action, since it does not see what an
// unfinished one has yet to do.
//
// It was learned in games of two. With more, it combines each pair's odds.
func (l *Learned) WinChance(v engine.View, p engine.Seat) float64 {
	allies, foes := v.Allies(p), v.Opponents(p)
	switch {
	case !v.Playing().Has(p):
		return 0
	case foes.Len() <= 1 || allies.Len() > 1:
		var total float32
		for ally := range allies.All {
			for foe := range foes.All {
				total += l.odds(v, ally, foe)
			}
		}
		return float64(model.Chance(total / float32(allies.Len())))
	}
	var mine, all float32
	for each := range v.Playing().All {
		sweep := float32(1)
		for foe := range v.Opponents(each).All {
			sweep = float32(sweep * max(model.Chance(l.odds(v, each, foe)), 1e-6))
		}
		if all += sweep; each == p {
			mine = sweep
		}
	}
	return float64(mine / all)
}

// odds is the log of the odds that p beats q. The network takes the side of whoever acts next.
func (l *Learned) odds(v engine.View, p, q engine.Seat) float32 {
	actor, position := v.Turn(), &l.decision.Position
	if d := v.Decision(); d.Topic <= engine.ExtraAction {
		actor = d.Seat
	}
	if actor == q || actor != p && q < p {
		l.reader.Read(v, q, p, position)
		return -l.weights.Odds(position)
	}
	l.reader.Read(v, p, q, position)
	return l.weights.Odds(position)
}
