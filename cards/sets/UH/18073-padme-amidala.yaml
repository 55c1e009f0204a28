- name: the special mills and saves up
  p1: {play: [Padmé Amidala], pool: [Padmé Amidala Sp]}
  steps:
    - p1: [resolve Padmé Amidala Sp, pick p2]
  expect: {Padmé Amidala: resources 1, p2: {discard: 2}}

- name: three resources bring the upgrade
  p1: {play: [Padmé Amidala (resources 3)]}
  steps:
    - p1: use Padmé Amidala
  expect: {Padmé Amidala: resources 0, p1: {play: [Padmé Amidala, Diplomatic Immunity]}}

- name: two are too few
  p1: {play: [Padmé Amidala (resources 2)]}
  steps:
    - p1: use Padmé Amidala
  expect: {Padmé Amidala: resources 2, p1: {play: [Padmé Amidala]}}

- name: an empty deck cannot be chosen
  p1: {play: [Senator = 18073], pool: [Senator Sp]}
  p2: {deck: [], hand: [Filler]}
  steps:
    - p1: resolve Senator Sp
  expect: {p1: {deck: 8}, Senator: resources 1}

- name: her own last card may be milled, and the token still comes
  p1: {play: [Padme = 18073], pool: [Padme Sp], deck: [Dodge]}
  steps:
    - p1: [resolve Padme Sp, pick p1]
  expect: {Padme: resources 1, p1: {deck: 0, discard: [Dodge]}}
