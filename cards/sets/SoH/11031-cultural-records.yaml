- name: a copy of the card set aside pays a resource
  p1: {play: [Cultural Records], pool: [Cultural Records Sp]}
  p2: {hand: [2x Dodge, Other = event cost 0], resources: 2}
  steps:
    - p1: [resolve Cultural Records Sp, pick Dodge]
    - expect: {next: p1 extra, p2: {aside: [Dodge]}}
    - p1: activate Pawn1
    - p2: play Other
    - p1: pass
    - p2: play Dodge
    - p1: [yes, option 1]
  expect: {p1: {resources: 1}}

- name: or removes a die, once however many were set aside
  p1: {play: [Cultural Records (dice 2)], pool: [Cultural Records Sp, Cultural Records Sp]}
  p2: {hand: [3x Extract], pool: [2RD, 3RD]}
  steps:
    - p1: [resolve Cultural Records Sp, resolve Cultural Records Sp, activate Pawn1, activate Cultural Records]
    - p2: [play Extract, pick p1]
    - p1: [yes, option 2, pick 3RD]
  expect: {p2: {pool: [2RD]}, next: p1}

- name: a copy played by its controller counts too
  p1: {play: [A = character, Records = 11031], pool: [Records Sp], hand: [Mine = 01161]}
  p2: {hand: [Theirs = 01161]}
  steps:
    - p1: [resolve Records Sp, play Mine, "yes", option 1]
  expect: {Theirs: in aside, p1: {resources: 1}}
