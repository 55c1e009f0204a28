package experiments

import (
	"fmt"
	"strconv"
	"strings"

	"holotable/agents"
	"holotable/internal/suggest"
	"holotable/mcts"
)

// AgentSpec names an agent and its budget. The zero value is the heuristic.
type AgentSpec struct {
	family     agentFamily
	iterations int // of search
}

type agentFamily uint8

const (
	heuristicAgent agentFamily = iota
	randomAgent
	simpleAgent
	searchAgent
)

var agentNames = []string{heuristicAgent: "heuristic", randomAgent: "random", simpleAgent: "simple", searchAgent: "mcts"}

const maxIterations = 1_000_000

// ParseAgent reads "random", "simple", "heuristic", "mcts" or "mcts:ITERATIONS".
func ParseAgent(text string) (AgentSpec, error) {
	name, budget, hasBudget := strings.Cut(text, ":")
	name = strings.TrimSpace(name)
	family := indexFold(agentNames, name)
	if family < 0 {
		return AgentSpec{}, fmt.Errorf("no agent %q%s", name, hintOrList(name, "agents", agentNames))
	}
	spec := AgentSpec{family: agentFamily(family)}
	switch {
	case spec.family != searchAgent && hasBudget:
		return AgentSpec{}, fmt.Errorf("agent %q: only mcts takes a number of iterations", text)
	case hasBudget:
		var err error
		if spec.iterations, err = strconv.Atoi(strings.TrimSpace(budget)); err != nil || spec.iterations < 1 || spec.iterations > maxIterations {
			return AgentSpec{}, fmt.Errorf("agent %q: the iterations must be a whole number from 1 to %d, as in mcts:500", text, maxIterations)
		}
	case spec.family == searchAgent:
		spec.iterations = mcts.DefaultIterations
	}
	return spec, nil
}

// String is the spec as ParseAgent reads it. It spells out a default budget.
func (a AgentSpec) String() string {
	if a.family == searchAgent {
		return fmt.Sprintf("%s:%d", agentNames[a.family], a.iterations)
	}
	return agentNames[a.family]
}

// New makes an agent, which can play any number of games, one at a time.
func (a AgentSpec) New() agents.Agent {
	switch a.family {
	case randomAgent:
		return &agents.Random{}
	case simpleAgent:
		return agents.Simple{}
	case searchAgent:
		return mcts.New(a.iterations)
	}
	return &agents.Heuristic{}
}

// MarshalText writes the spec as String does.
func (a AgentSpec) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads the spec as ParseAgent does.
func (a *AgentSpec) UnmarshalText(text []byte) (err error) {
	*a, err = ParseAgent(string(text))
	return err
}

func indexFold(words []string, word string) int {
	for i, known := range words {
		if strings.EqualFold(known, word) {
			return i
		}
	}
	return -1
}

// hintOrList ends a message about an unknown word with the nearest known one, or else with all.
func hintOrList(word, plural string, known []string) string {
	if hint := suggest.Hint(word, known); hint != "" {
		return hint
	}
	return fmt.Sprintf("; the %s are %s", plural, strings.Join(known, ", "))
}
