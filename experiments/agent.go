package experiments

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"holotable/agents"
	"holotable/internal/suggest"
	"holotable/mcts"
)

// AgentSpec names an agent, its budget and its weights. The zero value is the heuristic.
type AgentSpec struct {
	family     agentFamily
	iterations int // of search
	weights    weightsFile
	bot        botName // in place of the rest
}

type agentFamily uint8

const (
	heuristicAgent agentFamily = iota
	randomAgent
	simpleAgent
	learnedAgent
	searchAgent
)

var agentNames = []string{heuristicAgent: "heuristic", randomAgent: "random", simpleAgent: "simple", learnedAgent: "learned", searchAgent: "mcts"}

const maxIterations = 1_000_000

// ParseAgent reads "random", "simple", "heuristic", "learned", "mcts" or
// "mcts:ITERATIONS". The last three may end in "@FILE", to play with weights
// that "selfplay train" wrote. "bot:NAME" is an agent given to RegisterBot.
func ParseAgent(text string) (spec AgentSpec, err error) {
	if err := spec.UnmarshalText([]byte(text)); err != nil {
		return spec, err
	}
	return spec, spec.Err()
}

// agent is ParseAgent for a word of this value. In a file, a path is relative to the file.
func (v value) agent(word string) (AgentSpec, error) {
	if name, path, _ := strings.Cut(word, "@"); path != "" && v.inFile() {
		word = name + "@" + v.config.locate(strings.TrimSpace(path))
	}
	return ParseAgent(word)
}

// parseSpec reads no file.
func parseSpec(text string) (AgentSpec, error) {
	agent, file, hasFile := strings.Cut(text, "@")
	name, budget, hasBudget := strings.Cut(agent, ":")
	name = strings.TrimSpace(name)
	if bot := strings.TrimSpace(budget); name == botPrefix && bot != "" && !hasFile {
		return AgentSpec{bot: botName(bot)}, nil
	}
	family := indexFold(agentNames, name)
	if family < 0 {
		return AgentSpec{}, fmt.Errorf("no agent %q%s", name, hintOrList(name, "agents", agentNames))
	}
	spec := AgentSpec{family: agentFamily(family), weights: weightsNamed(file)}
	switch {
	case hasFile && (spec.family < learnedAgent || spec.weights.path == ""):
		return AgentSpec{}, fmt.Errorf("agent %q: a file of weights goes with learned or mcts, as in learned@weights.json", text)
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
	if a.bot != "" {
		return botPrefix + ":" + string(a.bot)
	}
	if a.weights.path != "" {
		return a.withoutWeights() + "@" + a.weights.path
	}
	return a.withoutWeights()
}

func (a AgentSpec) withoutWeights() string {
	if a.family == searchAgent {
		return fmt.Sprintf("%s:%d", agentNames[a.family], a.iterations)
	}
	return agentNames[a.family]
}

// New makes an agent, which can play any number of games, one at a time. It
// panics if Err is not nil.
func (a AgentSpec) New() agents.Agent {
	if err := a.Err(); err != nil {
		panic(err)
	}
	if a.bot != "" {
		return a.bot.maker()()
	}
	switch a.family {
	case randomAgent:
		return &agents.Random{}
	case simpleAgent:
		return agents.Simple{}
	case learnedAgent:
		return agents.NewLearned(a.weights.loaded)
	case searchAgent:
		return mcts.NewWithWeights(a.iterations, a.weights.loaded)
	}
	return &agents.Heuristic{}
}

// Iterations is the budget of an agent that searches, or 0.
func (a AgentSpec) Iterations() int { return a.iterations }

// Err says why a spec that was stored cannot play: its weights are gone or have
// changed, or its bot is not in this program.
func (a AgentSpec) Err() error {
	if a.bot != "" && a.bot.maker() == nil {
		return fmt.Errorf("no agent %q in this program; a Go program adds one with experiments.RegisterBot", a)
	}
	return a.weights.fault
}

// MarshalText writes the spec as String does, but pins a file of weights by its
// full path and its digest.
func (a AgentSpec) MarshalText() ([]byte, error) {
	if a.weights.path == "" {
		return []byte(a.String()), nil
	}
	path, err := filepath.Abs(a.weights.path)
	return []byte(a.withoutWeights() + "@" + path + "#" + a.weights.digest), err
}

// UnmarshalText reads the spec as ParseAgent does. It leaves missing weights
// and bots to Err, since a stored run can be read without them.
func (a *AgentSpec) UnmarshalText(text []byte) (err error) {
	if *a, err = parseSpec(string(text)); a.weights.path != "" {
		a.weights.fault = a.weights.load()
	}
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
