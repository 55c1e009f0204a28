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

- name: healing does not save him once the defeat is put off
  turn: p2
  p1: {play: [Paz Vizsla (damage 10), Ally = character], hand: ["Cure = event; play: heal 5 from characters trooper"]}
  p2: {pool: [3RD]}
  steps:
    - p2: [resolve 3RD, pick Paz Vizsla]
    - p1: play Cure
    - expect: {Paz Vizsla: damage 6 not defeated}
    - p2: pass
    - p1: pass
  expect:
    Paz Vizsla: defeated
    round: 2

- name: saved at the round's end, he is doomed again by later damage
  turn: p2
  p1: {play: [Paz Vizsla (damage 10), Ally = character], hand: [Second Chance], resources: 3}
  p2: {pool: [3RD], hand: ["Blast = event; play: deal 20 to characters trooper"]}
  steps:
    - p2: [resolve 3RD, pick Paz Vizsla]
    - p1: play Second Chance
    - p2: pass
    - p1: pass
    - p2: done
    - expect: {Paz Vizsla: damage 6 not defeated, round: 2}
    - p1: pass
    - p2: play Blast
    - expect: {Paz Vizsla: damage 11 not defeated}
    - p1: pass
    - p2: pass
    - p1: done
    - p2: done
  expect:
    Paz Vizsla: defeated

- name: damage that is moved onto him also waits
  turn: p2
  p1: {play: [Paz Vizsla (damage 10), Ally = character]}
  p2: {play: [Backup Muscle (damage 3)]}
  steps:
    - p2: [use Backup Muscle, pick Paz Vizsla]
  expect:
    Paz Vizsla: damage 11 not defeated
