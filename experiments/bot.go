package experiments

import (
	"sync"

	"holotable/agents"
)

const botPrefix = "bot"

// A botName stands for an agent that a Go program has registered.
type botName string

var bots = struct {
	sync.RWMutex
	makers map[botName]func() agents.Agent
}{makers: map[botName]func() agents.Agent{}}

// RegisterBot lets this program's experiments name an agent of your own, as
// "bot:NAME". Each worker calls newAgent for an agent to itself. A stored run
// knows a bot only by its name, so give a changed bot a new one.
func RegisterBot(name string, newAgent func() agents.Agent) {
	bots.Lock()
	defer bots.Unlock()
	bots.makers[botName(name)] = newAgent
}

// maker is nil if the name has not been registered.
func (name botName) maker() func() agents.Agent {
	bots.RLock()
	defer bots.RUnlock()
	return bots.makers[name]
}
