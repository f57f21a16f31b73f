"""What the add-on keeps in a .blend file."""

import unittest

import bpy
import measures
import studio


class Files(unittest.TestCase):
    def test_a_reopened_file_solves_again_and_loses_nothing_of_the_users(self) -> None:
        studio.empty_scene()
        figure = studio.load(studio.sample("run"))
        keys, names = measures.keys(figure.source), (figure.rig.name, figure.source.name)
        studio.add_edit(figure.rig, "gravity", value=studio.MARS)
        studio.take(figure.rig).clip.use_frames, studio.take(figure.rig).clip.frames = True, (10, 36)
        studio.footprint(figure.rig, "left", 0).location.x = 0.1
        bpy.ops.ballon.solve()
        solved = measures.paths(figure)
        path = str(studio.SCRATCH / "scène 1.blend")
        bpy.ops.wm.save_as_mainfile(filepath=path)
        studio.empty_scene()
        bpy.ops.wm.open_mainfile(filepath=path)

        rig, source = bpy.data.objects[names[0]], bpy.data.actions[names[1]]
        figure = figure._replace(rig=rig, source=source)
        self.assertEqual(measures.keys(source), keys)
        self.assertNotIn("Changed", studio.panel_text())
        bpy.ops.ballon.solve()
        self.assertEqual(len(bpy.data.actions), 2)
        self.assertLess(measures.distance(measures.paths(figure), solved), 1e-4)

        # A result that the user has touched is not replaced.
        touched = rig.animation_data.action
        studio.fcurves(touched)[0].keyframe_points[0].co.y += 0.01
        studio.footprint(rig, "left", 0).location.x = 0
        self.assertIn("Changed", studio.panel_text())
        touched_keys = measures.keys(touched)
        bpy.ops.ballon.solve()
        self.assertEqual(len(bpy.data.actions), 3)
        self.assertEqual(measures.keys(touched), touched_keys)
        self.assertLess(measures.nearest_step(measures.paths(figure), "left", studio.footprint(rig, "left", 0)), 0.01)

    def test_a_duplicate_of_the_armature_gets_its_own_footprints(self) -> None:
        studio.empty_scene()
        rig = studio.load(studio.sample("run")).rig
        own = studio.footprint(rig, "left", 0)
        place = own.delta_location.copy()
        twin = rig.copy()
        twin.location.x = 3
        bpy.context.scene.collection.objects.link(twin)
        bpy.context.view_layer.objects.active = twin
        bpy.ops.ballon.show_footprints()
        self.assertEqual(own.delta_location, place)
        self.assertAlmostEqual(studio.footprint(twin, "left", 0).delta_location.x - place.x, 3, places=3)
