package cluster

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"time"

	"holotable/agents"
	"holotable/experiments"
)

// A packer makes batches into jobs. It packs each pool of cards and each set of weights once.
type packer struct {
	mutex   sync.Mutex
	pools   map[*experiments.CardPool]*shipment
	weights map[*agents.Weights]*shipment
	shared  map[string]*shipment // by hash

	storing sync.Mutex // guards when shipments were stored
}

func newPacker() *packer {
	return &packer{pools: map[*experiments.CardPool]*shipment{}, weights: map[*agents.Weights]*shipment{}, shared: map[string]*shipment{}}
}

// job packs the games that some batches still lack.
func (p *packer) job(tickets []*ticket) (*shipment, error) {
	j, places := job{Shared: map[string]parcel{}}, map[*experiments.Matchup]int{}
	for _, t := range tickets {
		if _, seen := places[t.Matchup]; !seen {
			m, err := p.matchup(&j, *t.Matchup)
			if err != nil {
				return nil, err
			}
			places[t.Matchup], j.Matchups = len(j.Matchups), append(j.Matchups, m)
		}
		j.Batches = append(j.Batches, batch{places[t.Matchup], t.records.End(), t.End, t.Detailed})
	}
	// JSON makes a parcel a third larger.
	return ship(j, partSize*3/4)
}

func (p *packer) matchup(j *job, m experiments.Matchup) (sent matchup, err error) {
	if m.Cards == nil {
		m.Cards = noCards
	}
	if sent.Cards, err = share(p, j, p.pools, m.Cards); err != nil {
		return sent, err
	}
	m.Cards, m.Players, sent.Weights = nil, slices.Clone(m.Players), make([]string, len(m.Players))
	for seat := range m.Players {
		agent := &m.Players[seat].Agent
		if err := agent.Err(); err != nil {
			return sent, err
		}
		if agent.Weights() != nil {
			if sent.Weights[seat], err = share(p, j, p.weights, agent.Weights()); err != nil {
				return sent, err
			}
		}
		*agent = agent.WithWeights(nil)
	}
	sent.JSON, err = json.Marshal(m)
	return sent, err
}

var noCards = new(experiments.CardPool)

// share adds to a job something that many jobs have, and returns its hash.
func share[T any](p *packer, j *job, packed map[*T]*shipment, value *T) (hash string, err error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	s := packed[value]
	if s == nil {
		if s, err = ship(value, maxInlineShared); err != nil {
			return "", err
		}
		if p.shared[s.Hash] == nil {
			p.shared[s.Hash] = s
		}
		packed[value] = p.shared[s.Hash]
	}
	j.Shared[s.Hash] = s.parcel
	return s.Hash, nil
}

// supply stores the parcel that a worker missed, unless that has been done since the job was sent.
func (p *packer) supply(ctx context.Context, hash string, job *shipment, sent time.Time, store func(context.Context, *shipment) error) error {
	p.mutex.Lock()
	s := p.shared[hash]
	p.mutex.Unlock()
	if hash == job.Hash {
		s = job
	} else if s == nil {
		return fmt.Errorf("a worker asked for the parcel %s, which is not of this run", hash)
	}
	p.storing.Lock()
	defer p.storing.Unlock()
	if s.stored.After(sent) {
		return nil
	}
	err := store(ctx, s)
	if err == nil {
		s.stored = time.Now()
	}
	return err
}
