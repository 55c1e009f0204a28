- name: punishes a blank
  p1: {pool: [It Sp], play: [A = character, It = 03011]}
  p2: {play: [B = character die 1MD 2RD 3ID 1Sh 1R -], pool: [B -, upgrade -]}
  steps:
    - p1: [resolve It Sp]
  expect:
    B: damage 2
    p2: {pool: 1}

- name: a removal that is replaced deals no damage, and an upgrade's blank is no choice
  p1: {play: [It = 03011], pool: [It Sp]}
  p2: {play: [B = spy character die 1R - - - - -, Pad = 14090 (on B), Gun = upgrade die 1RD - - - - - (on B)], pool: [B -, Gun -]}
  steps:
    - p1: resolve It Sp
  expect: {B: damage 0, Pad: in discard, p2: {pool: 2}}

- name: his own other die must go if it is the only blank
  p1: {play: [It = 03011 (elite)], pool: [It Sp, It -]}
  steps:
    - p1: resolve It Sp
  expect: {It: damage 2, p1: {pool: []}}

- name: a set-aside character die hurts no character of that title
  p1: {play: [It = 03011], pool: [It Sp]}
  p2: {play: [Sister = 01012], hand: ["Call = event cost 0; play: roll a die of card 01012"]}
  turn: p2
  luck: ["-"]
  steps:
    - p2: play Call
    - p1: resolve It Sp
  expect: {Sister: damage 0, p2: {pool: []}}
