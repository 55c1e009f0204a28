- name: lethal damage waits for the round's end, and any excess is ignored
  turn: p2
  p1: {play: [MagnaGuard (damage 7), Ally = character]}
  p2: {pool: [2RD, 3RD]}
  steps:
    - p2: [resolve 2RD, pick MagnaGuard, resolve 3RD, pick MagnaGuard]
    - expect: {MagnaGuard: damage 8 not defeated}
    - p1: activate MagnaGuard
    - p2: pass
    - p1: pass
  expect:
    MagnaGuard: defeated
    round: 2

- name: healing does not save it
  source: its clarification
  turn: p2
  p1: {play: [MagnaGuard (damage 7), Ally = character], hand: ["Mend = event cost 0; play: heal 5 from you.characters"]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick MagnaGuard]
    - p1: play Mend
    - expect: {MagnaGuard: damage 3}
    - p2: pass
    - p1: pass
  expect:
    MagnaGuard: defeated

- name: a defeat that is not by damage is immediate
  turn: p2
  p1: {play: [MagnaGuard, Ally = character]}
  p2: {hand: ["Purge = event cost 0; play: defeat characters droid"]}
  steps:
    - p2: play Purge
  expect:
    MagnaGuard: defeated
    round: 1

- name: it cannot soak up indirect damage beyond its health
  source: its clarification
  turn: p2
  p1: {play: [MagnaGuard (damage 7), Ally = character]}
  p2: {pool: [3ID]}
  steps:
    - p2: resolve 3ID
    - offers: [0 to MagnaGuard, 1 to MagnaGuard]
    - p1: 1 to MagnaGuard
  expect:
    MagnaGuard: damage 8 not defeated
    Ally: damage 2

- name: as the last character it keeps its player in the game until the round ends
  turn: p2
  p1: {play: [MagnaGuard (damage 7)]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick MagnaGuard]
    - p1: pass
    - p2: pass
  expect:
    winner: p2
    ending: defeat

- name: once doomed, losing its ability defeats it at once
  turn: p2
  p1: {play: [MagnaGuard (damage 7), Ally = character]}
  p2: {pool: [2RD], hand: [Mind Extraction], resources: 2}
  steps:
    - p2: [resolve 2RD, pick MagnaGuard]
    - p1: pass
    - p2: [play Mind Extraction, pick MagnaGuard]
  expect:
    MagnaGuard: defeated
    round: 1

- name: once doomed and healed, it is defeated only once however often it is hit
  turn: p2
  p1: {play: [MagnaGuard (damage 7), Ally = character, "Tally = support; after any card character is defeated: gain 1 resources"], claimed: true}
  p2: {pool: [2RD, 2MD]}
  steps:
    - p2: [resolve 2RD, pick MagnaGuard, resolve 2MD, pick MagnaGuard, pass]
  expect: {MagnaGuard: defeated, p1: {resources: 3}, round: 2}

- name: moved damage dooms it too
  p1: {play: [MagnaGuard (damage 7), Ally = character (damage 1), Debt = 02118 (on MagnaGuard)]}
  steps:
    - p1: [activate MagnaGuard, yes]
  expect: {MagnaGuard: damage 8 not defeated}
