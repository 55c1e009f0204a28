- name: you pick their discard, and they act twice on their next turn
  p1: {play: [A = character, Inferno Squad ID10 Seeker Droid (on A)], pool: [Inferno Squad ID10 Seeker Droid Sp]}
  p2: {play: [B = character, C = character, D = character], hand: [One = event, Two = event]}
  steps:
    - p1: resolve Inferno Squad ID10 Seeker Droid Sp
    - offers: [pick One, pick Two]
    - p1: pick Two
    - p2: activate B
    - expect: {next: p2 extra}
    - p2: activate C
  expect: {p2: {hand: [One]}, p1: {sees: [One]}, next: p1}

- name: passing that turn wastes the action
  p1: {play: [A = character, Inferno Squad ID10 Seeker Droid (on A)], pool: [Inferno Squad ID10 Seeker Droid Sp]}
  steps:
    - p1: resolve Inferno Squad ID10 Seeker Droid Sp
    - p2: pass
    - p1: activate A
    - p2: activate Pawn2
  expect: {next: p1}

- name: resolved during their turn, it waits for the next one
  p1: {play: [A = character, Inferno Squad ID10 Seeker Droid (on A), "Spy = support; after opponents.characters is activated: resolve you.pool"], pool: [Inferno Squad ID10 Seeker Droid Sp]}
  p2: {play: [B = character, C = character]}
  turn: p2
  steps:
    - p2: activate B
    - expect: {next: p1}
    - p1: pass
    - p2: activate C
  expect: {next: p2 extra}

- name: an empty hand still earns the extra action
  p1: {play: [A = character, It = 08034 (on A)], pool: [It Sp]}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: resolve It Sp
    - p2: activate B
  expect: {next: p2 extra}

- name: the extra action is not carried into the next round
  p1: {play: [A = character, It = 08034 (on A)], pool: [It Sp]}
  p2: {battlefield: Beach = 02158, claimed: true, play: [B = character, C = character]}
  steps:
    - p1: [resolve It Sp, pass]
    - p2: activate B
  expect: {round: 2, next: p1}

- name: an empty hand is no choice while another opponent holds a card
  p1: {play: [A = character, It = 08034 (on A)], pool: [It Sp]}
  p2: {}
  p3: {play: [B = character, C = character], hand: [One = event]}
  steps:
    - p1: resolve It Sp
    - p2: pass
    - p3: activate B
  expect: {One: in discard, next: p3 extra}
