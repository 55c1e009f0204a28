package record

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"
)

// ErrDamaged is the error for bytes that are not a packed record.
var ErrDamaged = errors.New("a game's record is damaged")

const (
	version  = 1 // of a packed Detail
	maxSeats = 4
	maxItems = 256 // rounds, or different cards
)

// The order of these figures is the stored format. A new one goes at the end.

func (r *Round) figures() [10]*uint16 {
	return [...]*uint16{&r.Damage, &r.Taken, &r.Shields, &r.Gained, &r.Spent, &r.Played, &r.Actions, &r.Claims, &r.Dice, &r.Health}
}

func (c *Card) figures() [9]*uint16 {
	return [...]*uint16{&c.Drawn, &c.Opening, &c.Playable, &c.Played, &c.FirstPlayed, &c.Rerolls, &c.Damage, &c.Removed, &c.Resources}
}

// Append packs the detail.
func (d *Detail) Append(data []byte) []byte {
	data = append(data, version, byte(len(d.Seats)))
	for _, s := range d.Seats {
		data = binary.AppendUvarint(data, uint64(s.FirstDefeat))
		data = binary.AppendUvarint(data, uint64(len(s.Rounds)))
		for i := range s.Rounds {
			figures := s.Rounds[i].figures()
			data = appendSparse(data, figures[:])
		}
		data = binary.AppendUvarint(data, uint64(len(s.Cards)))
		for i := range s.Cards {
			figures := s.Cards[i].figures()
			data = appendSparse(data, figures[:])
		}
	}
	return data
}

// appendSparse writes a mask of the figures that are not zero, and then those.
func appendSparse(data []byte, figures []*uint16) []byte {
	var mask uint64
	for i, n := range figures {
		mask |= uint64(min(*n, 1)) << i
	}
	data = binary.AppendUvarint(data, mask)
	for i := 0; mask != 0; i, mask = i+1, mask>>1 {
		if mask&1 != 0 {
			data = binary.AppendUvarint(data, uint64(*figures[i]))
		}
	}
	return data
}

// Read unpacks one detail into d, reusing its memory, and returns the bytes after it.
func (d *Detail) Read(data []byte) (rest []byte, err error) {
	r := reader{data: data}
	if r.number(version) != version {
		return nil, ErrDamaged
	}
	d.Seats = resized(d.Seats, r.number(maxSeats))
	for p := range d.Seats {
		s := &d.Seats[p]
		s.FirstDefeat = uint16(r.number(maxItems))
		s.Rounds = resized(s.Rounds, r.number(maxItems))
		for i := range s.Rounds {
			figures := s.Rounds[i].figures()
			r.sparse(figures[:])
		}
		s.Cards = resized(s.Cards, r.number(maxItems))
		for i := range s.Cards {
			figures := s.Cards[i].figures()
			r.sparse(figures[:])
		}
	}
	return r.data, r.err
}

func resized[T any](list []T, n int) []T { return slices.Grow(list[:0], n)[:n] }

// A reader gives zeros once it has met an error.
type reader struct {
	data []byte
	err  error
}

func (r *reader) number(most uint64) int {
	n, size := binary.Uvarint(r.data)
	if size <= 0 || n > most {
		r.data, r.err = nil, ErrDamaged
		return 0
	}
	r.data = r.data[size:]
	return int(n)
}

func (r *reader) sparse(figures []*uint16) {
	mask := r.number(1<<len(figures) - 1)
	for i, n := range figures {
		if *n = 0; mask>>i&1 != 0 {
			*n = uint16(r.number(math.MaxUint16))
		}
	}
}

// Games unpacks the batch's games in turn into g, which it reuses, until visit fails.
func (b *Batch) Games(g *Game, visit func(*Game) error) (err error) {
	details, faults := b.Details, b.Faults
	for i, outcome := range b.Outcomes {
		g.Index, g.Outcome, g.Fault = b.First+i, outcome, ""
		if len(faults) > 0 && faults[0].Index == g.Index {
			g.Fault, faults = faults[0].Text, faults[1:]
		}
		if len(b.Details) == 0 {
			g.Seats = g.Seats[:0] // only outcomes were kept
		} else if details, err = g.Read(details); err != nil {
			return err
		}
		if err := visit(g); err != nil {
			return err
		}
	}
	return nil
}
