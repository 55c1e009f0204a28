- name: an opposing die goes blank
  p1: {play: [Droopy = 23102 (charm 1)]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R - (charm 2)], pool: [B 3RD]}
  steps:
    - p1: use Droopy
  expect: {B: charm 0, p2: {pool: [B -]}, p1: {resources: 0}, Droopy: Charm}

- name: his side's die pays a resource
  p1: {play: [Droopy = 23102, A = character die 1RD 2RD 3RD 1Sh 1R - (charm 2)], pool: [A 3RD]}
  steps:
    - p1: use Droopy
  expect: {p1: {pool: [A -], resources: 1}}

- name: your die pays though it is removed in place of turning
  p1: {play: [Droopy = 23102 (charm 2), Sith = blue character, Choke = 24015 (on Sith)], pool: [Droopy 1R]}
  steps:
    - p1: [use Droopy, "yes"]
  expect: {p1: {pool: [], resources: 1}, next: p2}

- name: your die that has no other blank side earns nothing
  p1: {play: [Droopy = 23102, A = character die 1RD 2RD 3RD 1Sh 1R 2R (charm 2)], pool: [A 1RD]}
  steps:
    - p1: use Droopy
  expect: {A: charm 0, p1: {resources: 0, pool: [A 1RD]}}

- name: your die pays though its turn and then its removal are replaced
  p1: {play: [Droopy = 23102, A = character scoundrel die 1RD 2RD 3RD 1Sh 1R - (charm 2), Pad = 14090 (on A)], pool: [A 1RD]}
  p2: {play: [B = blue character, Choke = 24015 (on B)]}
  steps:
    - p1: use Droopy
    - p2: "yes"
  expect: {Pad: in discard, p1: {resources: 1, pool: [A 1RD]}}
