- name: lethal damage waits for the round's end
  turn: p2
  p1: {play: [Paz Vizsla, Ally = character]}
  p2: {hand: ["Blast = event; play: deal 20 to characters trooper"]}
  steps:
    - p2: play Blast
    - expect: {Paz Vizsla: not defeated}
    - p1: pass
    - p2: pass
  expect: {Paz Vizsla: defeated, round: 2}

- name: another defeat does not wait
  turn: p2
  p1: {play: [Paz Vizsla, Ally = character]}
  p2: {hand: ["Purge = event; play: defeat characters trooper"]}
  steps:
    - p2: play Purge
  expect: {Paz Vizsla: defeated}

- name: guarding takes a damage die
  p1: {play: [Paz Vizsla]}
  p2: {pool: [3MD]}
  steps:
    - p1: [activate Paz Vizsla, pick 3MD]
  expect: {Paz Vizsla: damage 3, p2: {pool: []}}
