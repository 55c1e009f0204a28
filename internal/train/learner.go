package train

import (
	"slices"

	"holotable/agents"
	"holotable/engine"
	"holotable/internal/model"
)

const (
	// How much of an action's target comes from what followed the next action,
	// for the evaluation and for the policy.
	valueLambda  = 0.93
	policyLambda = 0.85
	// curiosity rewards the policy for keeping its options open. In the end, a
	// move that costs this much chance of winning is made 1/e times as often.
	curiosity = 0.003
	// One action in this many is a diceless card played at random. Without
	// that, neither network would learn the worth of a card that the policy shuns.
	whimsy = 16
)

// A learner plays games and adds up what they teach.
type learner struct {
	gradient model.Weights
	game     engine.State
	adviser  agents.Heuristic
	ratings  []agents.Worth
	reader   model.Reader
	moments  []moment
	slopes   []float32
}

// A moment is one decision of a game.
type moment struct {
	model.Decision
	seat     engine.Seat
	isAction bool
	isWhim   bool      // the policy did not choose
	chances  []float32 // of each move
	chosen   int
	// expected is the first seat's chance of winning when the action began.
	expected float32
}

// learn sets the gradient from one share of games. A lopsided pair of decks
// teaches little, so it takes another once one deck is two games ahead.
func (l *learner) learn(w *model.Weights, pool *Pool, random engine.Random) error {
	l.gradient = model.Weights{}
	var match *engine.Match
	lead := 0
	for range gamesPerShare {
		if match == nil || lead*lead == 4 {
			var err error
			if match, err = pool.match(pool.training, &random); err != nil {
				return err
			}
			lead = 0
		}
		switch outcome := l.play(w, match, &random); {
		case outcome.Ending == engine.Aborted:
			match = nil
		case outcome.Winners.Has(0):
			lead++
			l.review(w, 1)
		default:
			lead--
			l.review(w, 0)
		}
	}
	return nil
}

// longestGame is the most decisions that are kept. It bounds the memory that a stalled game takes.
const longestGame = 2000

func (l *learner) play(w *model.Weights, match *engine.Match, random *engine.Random) engine.Outcome {
	game, expected := &l.game, float32(0.5)
	l.moments = l.moments[:0]
	for game.Start(match, random.Uint64(), nil); !game.Over(); {
		if len(l.moments) == longestGame {
			return engine.Outcome{Ending: engine.Aborted}
		}
		// Reslicing keeps the buffers of the moment that was here before.
		l.moments = slices.Grow(l.moments, 1)[:len(l.moments)+1]
		m, decision := &l.moments[len(l.moments)-1], game.Decision()
		v := game.View(decision.Seat)
		m.seat, m.isAction = decision.Seat, decision.Topic <= engine.ExtraAction
		l.ratings = l.adviser.Rate(v, l.ratings[:0])
		l.reader.ReadDecision(v, l.ratings, &m.Decision)
		w.Score(&m.Decision)
		if m.isAction {
			l.reader.ReadFoeHand(game.Spectate(), &m.Position)
			expected = model.Chance(m.forFirstSeat(w.Odds(&m.Position)))
		}
		m.expected = expected
		m.draw(random)
		m.isWhim = m.isAction && random.Below(whimsy) == 0 && m.drawPlay(v, random)
		game.ApplyAt(m.chosen)
	}
	return game.Outcome()
}

// forFirstSeat turns a gain for the deciding seat into one for the first, and back.
func (m *moment) forFirstSeat(gain float32) float32 {
	if m.seat != 0 {
		return -gain
	}
	return gain
}

func (m *moment) draw(random *engine.Random) {
	m.chosen, m.chances = m.Best(), m.chances[:0]
	var total float32
	for i := range m.Moves {
		weight := model.Exp(m.Moves[i].Score - m.Moves[m.chosen].Score)
		m.chances, total = append(m.chances, weight), total+weight
	}
	left := float32(float32(random.Below(1<<24)) / (1 << 24))
	for i := range m.chances {
		m.chances[i] /= total
		if left >= 0 && left < m.chances[i] {
			m.chosen = i
		}
		left -= m.chances[i]
	}
}

// drawPlay chooses evenly among the diceless cards that can be played, if there are any.
func (m *moment) drawPlay(v engine.View, random *engine.Random) bool {
	plays := 0
	for i := range v.MoveCount() {
		if move := v.Move(i); move.Kind == engine.Play && v.Definition(move.Card).Die == nil {
			if plays++; random.Below(plays) == 0 {
				m.chosen = i
			}
		}
	}
	return plays > 0
}

// review goes back through a game from its result, which is 1 if the first seat won.
func (l *learner) review(w *model.Weights, result float32) {
	valueTarget, policyTarget := result, result
	for i := len(l.moments) - 1; i >= 0; i-- {
		m := &l.moments[i]
		l.reinforce(w, m, m.forFirstSeat(policyTarget-m.expected))
		if m.isWhim {
			// What followed says nothing of the moves that led here.
			valueTarget, policyTarget = m.expected, m.expected
		} else if m.isAction {
			w.PushOdds(&l.gradient, &m.Position, m.forFirstSeat(valueTarget-m.expected))
			valueTarget = m.expected + float32(valueLambda*(valueTarget-m.expected))
			policyTarget = m.expected + float32(policyLambda*(policyTarget-m.expected))
		}
	}
}

// negligible is a slope that is not worth the time to follow.
const negligible = 2e-5

// reinforce adds the policy gradient, and that of the policy's entropy.
func (l *learner) reinforce(w *model.Weights, m *moment, advantage float32) {
	var meanScore float32
	for i, chance := range m.chances {
		meanScore += float32(chance * m.Moves[i].Score)
	}
	if m.isWhim {
		// A bad whim comes up as often as a good one, so its score would fall without end.
		// This stops it where curiosity would.
		advantage -= float32(curiosity * (m.Moves[m.chosen].Score - meanScore))
	}
	l.slopes = l.slopes[:0]
	for i, chance := range m.chances {
		slope := float32(-chance * (advantage + float32(curiosity*(m.Moves[i].Score-meanScore))))
		if i == m.chosen {
			slope += advantage
		}
		if -negligible < slope && slope < negligible {
			slope = 0
		}
		l.slopes = append(l.slopes, slope)
	}
	w.PushScores(&l.gradient, &m.Decision, l.slopes)
}
