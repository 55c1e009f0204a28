- name: detecting a second card gives an action and a stronger die
  p1: {play: [It = 14023]}
  p2: {hand: [A = event (detected), B = event]}
  luck: [1ID]
  steps:
    - p1: [activate It, ability It Detect, resolve It 1ID, "yes"]
  expect: {Pawn2: damage 3}

- name: one card gives no action
  p1: {play: [It = 14023]}
  p2: {hand: [B = event]}
  steps:
    - p1: [activate It, ability It Detect]
  expect: {next: p2}

- name: one detected card in each of two hands gives no action
  p1: {play: [It = 14023]}
  p2: {hand: [A = event (detected)]}
  p3: {hand: [B = event (detected)]}
  steps:
    - p1: [activate It, ability It Detect, pick p2]
  expect: {next: p2}
