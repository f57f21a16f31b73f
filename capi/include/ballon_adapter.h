/* ballon's real-time adapter: leans an animated character against external forces, one frame at a time.
 *
 * Units       Metres, kilograms, seconds, newtons and radians.
 * Axes        Right-handed, with +y up. A character that faces +z has +x to its left. To come from a left-handed engine,
 *             negate x in every vector, and y and z in every quaternion.
 * Rotations   Unit quaternions, stored x, y, z, w. There is no scale.
 * Poses       One transform for each joint, relative to its parent; the root's is in the world.
 * Pairs       Left, then right.
 * Ownership   The caller frees what it creates. No pointer that it passes is kept after the call.
 * Threads     Any number of threads may share an adapter. Each character has its own state, used by one thread at a time.
 * Errors      A call that fails changes neither the pose nor the state. No panic or exception leaves the library.
 */
#ifndef BALLON_ADAPTER_H
#define BALLON_ADAPTER_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct BallonAdapter BallonAdapter;
typedef struct BallonState BallonState;

typedef int32_t BallonStatus;
enum {
    BALLON_OK = 0,
    BALLON_NULL = 1,      /* A pointer that is needed is null. */
    BALLON_SKELETON = 2,  /* The joints are not a standing humanoid in metres with y up. */
    BALLON_POSE_SIZE = 3, /* The pose has another number of joints than the skeleton. */
    BALLON_POSE = 4,      /* A translation is not finite, or a quaternion not of length 1. */
    BALLON_STATE = 5,     /* The state is another skeleton's. */
    BALLON_VALUE = 6,     /* A force, a time or a setting is not finite, or out of range. */
    BALLON_INTERNAL = 7   /* A fault in the library. Reset the state. */
};

typedef struct BallonJointPose {
    float translation[3];
    float rotation[4];
} BallonJointPose;

typedef struct BallonJoint {
    const char *name;     /* UTF-8, or null. Names help to find the body parts. */
    int32_t parent;       /* An earlier joint, or -1 for the first. */
    BallonJointPose rest; /* A standing pose on flat feet, such as the bind pose. */
} BallonJoint;

typedef struct BallonSettings {
    float gravity;
    float friction;
    float response; /* Seconds by which the lean lags a change of force. */
    float rigidity; /* From 0, where joints bend as a person's do, to 1, a body that leans as one piece. */
} BallonSettings;

/* An external force, a carried mass, or both. */
typedef struct BallonForce {
    uint32_t joint;
    float offset[3]; /* Where it acts, in that joint's frame. */
    float force[3];  /* On the character, along the world's axes: pushing a crate forward gives a backward force. */
    float mass;
} BallonForce;

/* The caller keeps `shift` and `turn` smooth. */
typedef struct BallonFoot {
    uint32_t down;  /* Whether the animation has it on the ground. */
    float shift[3]; /* The ankle's displacement from its animated position. */
    float turn;     /* Radians about the vertical, to the left. */
} BallonFoot;

typedef struct BallonHand {
    uint32_t holds; /* Whether it stays at its animated position instead of moving with the lean. */
    float shift[3]; /* Its displacement while it holds, which the caller keeps smooth. Changes of `holds` are eased. */
} BallonHand;

/* Forces to brace for. Keep passing it for as long as the wider base should last. */
typedef struct BallonInteraction {
    float seconds;  /* The time until the forces start. From 0 on, they also belong in the moment's. */
    uint32_t steps; /* How many times the animation still puts a foot down before then. */
    const BallonForce *forces;
    uint32_t force_count;
} BallonInteraction;

/* The contacts and forces of one frame. All zeros is a paused character in the air. */
typedef struct BallonMoment {
    float time_step;
    float ground;          /* The ground's height under the character. */
    float acceleration[3]; /* What the game adds to the animation's: on a curve, v * v / r toward its centre. */
    BallonFoot feet[2];
    BallonHand hands[2];
    const BallonForce *forces;
    uint32_t force_count;
    const BallonInteraction *interaction; /* Or null. */
} BallonMoment;

typedef struct BallonAdapted {
    uint32_t converged; /* The lean puts the centre of pressure within 1 mm of its target. */
    uint32_t iterations;
    uint32_t slips;          /* The needed ground reaction force lies outside the friction cone. */
    uint32_t topples;        /* Even the greatest lean leaves the centre of pressure outside the feet. */
    float shortfall;         /* The greatest distance of a foot or a holding hand from its target. */
    uint32_t feet_down[2];   /* They differ from the animation in a step that the adapter makes. */
    float foot_shifts[2][3]; /* How far bracing has moved each foot. */
} BallonAdapted;

/* An action that takes a set time, and whose peak of velocity is delayed in proportion to a force. */
typedef struct BallonAction {
    float captured; /* Its duration as animated. */
    float peak;     /* The time of its peak of velocity, strictly within that. */
    float seconds;  /* Its duration as played. */
    float force;
    float greatest_force; /* The force at which the peak is `delay` seconds late, but no later than nine tenths of the way. */
    float delay;
} BallonAction;

/* A sentence that says what a status means. It is never freed. */
const char *ballon_status_text(BallonStatus status);

BallonSettings ballon_default_settings(void);

/* `settings` may be null. On failure `*adapter` is null, and `message`, unless null, gets the cause and its remedy. */
BallonStatus ballon_adapter_create(const BallonJoint *joints, uint32_t joint_count, float mass,
                                   const BallonSettings *settings, BallonAdapter **adapter, char *message,
                                   uint32_t message_size);
void ballon_adapter_free(BallonAdapter *adapter);

/* The joint with this name, or the one that plays this body part ("chest", "left_hand"), or -1. */
int32_t ballon_adapter_joint(const BallonAdapter *adapter, const char *name);

/* A new character, whose first frame takes the full lean at once. Null if the adapter is null. */
BallonState *ballon_state_create(const BallonAdapter *adapter);
/* Forgets the past frames, as after a cut. */
void ballon_state_reset(BallonState *state);
void ballon_state_free(BallonState *state);

/* Corrects this frame's animated `pose` in place. It allocates nothing. `adapted` may be null. */
BallonStatus ballon_adapt(const BallonAdapter *adapter, BallonState *state, BallonJointPose *pose, uint32_t joint_count,
                          const BallonMoment *moment, BallonAdapted *adapted);

/* The time of the animation to show `time` seconds after the action's start. */
BallonStatus ballon_action_time(const BallonAction *action, float time, float *source_time);

#ifdef __cplusplus
}
#endif

#endif
