"""The numbers that are a matter of taste. data/tuning.toml says what each means."""

from cutpurse.content.load import Entry, load


class Reach(Entry, frozen=True):
    light: int
    shadow: int


class Senses(Entry, frozen=True):
    calm: Reach
    alert: Reach
    thief_sight: int
    footsteps: int
    voices: int
    study_turns: int


class Minds(Entry, frozen=True):
    grace_turns: int
    fade_turns: int
    search_turns: int
    errand_turns: int
    flight_turns: int
    chase_speed: int
    knockout_turns: int
    missed_turns: int
    sleep_depth: int


class Noise(Entry, frozen=True):
    door_muffle: int
    slip: int
    stumble: int
    fight: int
    knock: int
    throw: int
    pry: int
    shout: int
    smash: int
    alarm: int


class Dawn(Entry, frozen=True):
    routes: int
    earliest: int
    warning: int
    wave_turns: int
    most_watchmen: int


class Locks(Entry, frozen=True):
    action_points: int
    withdraw_turns: int
    warning_turns: int
    small_lesson: int
    large_lesson: int
    lesson_limit: int
    rank_cost: int
    talent_ranks: int
    shock_die: int
    explosion_die: int
    pry_turns: int
    smash_turns: int


class Kit(Entry, frozen=True):
    slots: int
    pack: int
    pack_turns: int
    throw_range: int


class Health(Entry, frozen=True):
    hp_turns: int
    mana_turns: int
    bribe_per_level: int
    drag_turns: int
    fist_die: int


class Talents(Entry, frozen=True):
    sleeper_modifier: int
    affliction_modifier: int
    search_radius: int
    search_turns: int
    listen_radius: int
    track_radius: int
    weak_spot: int
    climb_turns: int
    fall_die: int
    venom_turns: int
    drugged_turns: int


class Growth(Entry, frozen=True):
    top_level: int
    experience_step: int
    points_per_level: int
    attribute_points: int


class Trickery(Entry, frozen=True):
    sense_creatures_from: int
    whole_floor_from: int
    invisible_from: int
    ball_from: int
    scare_from: int
    all_round_from: int
    convince_from: int
    truce_from: int
    feud_from: int
    ball_radius: int
    all_round_radius: int
    projection_radius: int
    convincing: int
    fading_turns: int
    haste_turns: int
    haste_speed: int
    hunger_turns: int
    heavy_blow: int
    horror: int
    ally_sight: int
    sapped_turns: int
    theft_turns: int
    rare: tuple[str, ...]


class Tuning(Entry, frozen=True):
    senses: Senses
    minds: Minds
    noise: Noise
    dawn: Dawn
    locks: Locks
    kit: Kit
    health: Health
    talents: Talents
    growth: Growth
    trickery: Trickery


TUNING = load("tuning", Tuning)
