/* ballon in real time, one frame at a time. The adapter leans an animated character against external forces, the
 * retargeter puts its pose on another skeleton, and the blender plays and blends actions.
 *
 * Units       Metres, kilograms, seconds, newtons and radians.
 * Axes        Right-handed, with +y up. A character that faces +z has +x to its left. To come from a left-handed engine,
 *             negate x in every vector, and y and z in every quaternion.
 * Rotations   Unit quaternions, stored x, y, z, w. There is no scale.
 * Poses       One transform for each joint, relative to its parent; the root's is in the world.
 * Pairs       Left, then right.
 * Ownership   The caller frees what it creates. No pointer that it passes is kept after the call.
 * Threads     Any number of threads may share an adapter, a retargeter or a blender. Each character has its own state for
 *             each, used by one thread at a time.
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
typedef struct BallonRetargeter BallonRetargeter;
typedef struct BallonRetargetState BallonRetargetState;
typedef struct BallonBlender BallonBlender;
typedef struct BallonBlendState BallonBlendState;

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

/* ---- The retargeter ---- */

/* From the skeleton of one adapter to that of another. The adapters may then be freed. Null if either is null. */
BallonRetargeter *ballon_retargeter_create(const BallonAdapter *from, const BallonAdapter *to);
void ballon_retargeter_free(BallonRetargeter *retargeter);
/* How many times as far the second skeleton travels: the ratio of the legs' lengths. */
float ballon_retargeter_scale(const BallonRetargeter *retargeter);

BallonRetargetState *ballon_retarget_state_create(const BallonRetargeter *retargeter);
void ballon_retarget_state_reset(BallonRetargetState *state);
void ballon_retarget_state_free(BallonRetargetState *state);

/* Writes `source` on the second skeleton into `pose`, which must not overlap it. Of `moment` it uses the time step, the
 * ground and which feet are down. It allocates nothing. */
BallonStatus ballon_retarget(const BallonRetargeter *retargeter, BallonRetargetState *state,
                             const BallonJointPose *source, uint32_t source_joint_count, const BallonMoment *moment,
                             BallonJointPose *pose, uint32_t joint_count);

/* ---- The blender ---- */

/* The groups of joints. The pelvis and the travel go with the two legs. */
enum { BALLON_LEFT_LEG, BALLON_RIGHT_LEG, BALLON_LEFT_ARM, BALLON_RIGHT_ARM, BALLON_SPINE, BALLON_HEAD, BALLON_GROUPS };
/* What an action does at its end: it has faded out, it keeps its last pose, or it starts again. */
enum { BALLON_STOPS, BALLON_HOLDS, BALLON_LOOPS };
enum { BALLON_INACTIVE, BALLON_STARTING, BALLON_RUNNING, BALLON_STOPPING };

/* The motion of one action, on any skeleton, with its ground at height 0. */
typedef struct BallonClip {
    const BallonAdapter *skeleton;
    const BallonJointPose *poses; /* `joint_count` for each frame. A loop's last frame repeats its first. */
    const uint8_t *feet_down;     /* Two for each frame. */
    uint32_t joint_count;
    uint32_t frame_count;
    float frame_time;
    uint32_t ending;
    uint32_t mirrored; /* Whether to exchange its left and right. */
} BallonClip;

typedef struct BallonBlended {
    uint32_t feet_down[2];
    float position[3]; /* The point on the ground under the character. */
    float heading;     /* Radians to the left of +z. */
} BallonBlended;

typedef struct BallonPlayback {
    uint32_t state;
    float time;                   /* Seconds into the action. */
    float weights[BALLON_GROUPS]; /* What no action claims goes to the rest pose. */
} BallonPlayback;

/* Plays `clips` on `skeleton`, each as the action with its index. All that is passed may then be freed. */
BallonStatus ballon_blender_create(const BallonAdapter *skeleton, const BallonClip *clips, uint32_t clip_count,
                                   BallonBlender **blender);
void ballon_blender_free(BallonBlender *blender);

/* A new character, which stands at the origin in its rest pose and faces +z. */
BallonBlendState *ballon_blend_state_create(const BallonBlender *blender);
/* Stops every action at once, as after a cut. The character stays where it is. */
void ballon_blend_state_reset(BallonBlendState *state);
void ballon_blend_state_free(BallonBlendState *state);

/* None of the following allocates. */

/* Moves the character. Planted feet stay, so small changes steer it. For a leap, reset it first. */
BallonStatus ballon_blend_place(BallonBlendState *state, const float position[3], float heading);
/* Fades an action in, or to other priorities. Actions share a group in proportion to their priorities, and 0 leaves it
 * alone. Null gives 1 for every group. */
BallonStatus ballon_blend_start(const BallonBlender *blender, BallonBlendState *state, uint32_t action,
                                const float priorities[BALLON_GROUPS], float seconds);
BallonStatus ballon_blend_stop(const BallonBlender *blender, BallonBlendState *state, uint32_t action, float seconds);
/* Advances the character and writes its pose. `blended` may be null. */
BallonStatus ballon_blend(const BallonBlender *blender, BallonBlendState *state, float time_step, BallonJointPose *pose,
                          uint32_t joint_count, BallonBlended *blended);
/* An action that the blender does not have is inactive. */
BallonPlayback ballon_blend_playback(const BallonBlendState *state, uint32_t action);

#ifdef __cplusplus
}
#endif

#endif
