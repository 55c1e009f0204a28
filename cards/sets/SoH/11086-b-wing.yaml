- name: it may activate before the round's first turn
  source: Rules Reference, clarification of B-Wing
  p1: {play: [B-Wing]}
  p2: {controls: true}
  steps:
    - p1: pass
    - p2: pass
    - p1: yes
  expect: {B-Wing: exhausted, p1: {pool: 1}, round: 2, next: p2}

- name: it rolls its mod's die too, and takes no turn from its player
  p1: {play: [B-Wing (exhausted), Gun = upgrade mod die 1RD 2RD 3RD 1Sh 1R - (on B-Wing)]}
  steps:
    - p1: pass
    - p2: pass
    - p1: "yes"
  expect: {B-Wing: exhausted, p1: {pool: 2}, round: 2, next: p1}
