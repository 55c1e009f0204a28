- name: a die on its card sits out the next round only
  source: its clarification
  luck: [2RD, 1RD, 1RD, 2RD, 1RD]
  p1: {battlefield: Carbon-freezing Chamber, play: [A = character die 1R - - - - -]}
  p2: {play: [B = character die 2RD - - - - -, Gun = upgrade die 1RD - - - - - (on B)]}
  steps:
    - p1: [claim, ability Carbon-freezing Chamber]
    - offers: [pick A die, pick B die]
    - p1: pick B die
    - p2: activate B
    - expect: {p2: {pool: 2}}
    - p2: pass
    - p1: pass
    - p2: activate B
    - expect: {p2: {pool: [Gun 1RD]}}
    - p1: pass
    - p2: pass
    - p1: done
    - p2: done
    - p1: pass
    - p2: activate B
  expect:
    p2: {pool: 2}
    round: 3

- name: the die is frozen from the very start of the round
  p1: {battlefield: Carbon-freezing Chamber}
  p2: {play: ["B = character die 2RD - - - - -; after the round begins: roll self.dice"]}
  steps:
    - p1: [claim, ability Carbon-freezing Chamber]
    - p2: pass
  expect:
    p2: {pool: []}
    round: 2

- name: the reprint freezes one die of two, for the next round only
  p1: {battlefield: 17095}
  p2: {play: [B = character points 9/12 die 1RD 2RD 3RD 1Sh 1R - (elite)]}
  steps:
    - p1: [claim, ability Carbon-freezing Chamber]
    - p2: activate B
    - expect: {p2: {pool: 2}}
    - p2: pass
    - p1: pass
    - p2: activate B
  expect: {p2: {pool: 1}}
