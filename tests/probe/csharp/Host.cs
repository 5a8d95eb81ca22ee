// Host MODE: records from the engines' types, or under some hardship.
//
// As in hosts/engines.cc, the rotation takes x to -z, y to x and z to -y, and the position is (5, 6, 7).

#if NETCOREAPP
#pragma warning disable 8600, 8625 // It passes null on purpose.
#pragma warning disable CA1861 // Each array is used once.
#endif

using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Threading.Tasks;
using Plumbline;

internal static class Host
{
    private static int evaluations;

    private static void Unity()
    {
#if UNITY_5_3_OR_NEWER
        var p = new UnityEngine.Vector3(5, 6, 7);
        var m = new UnityEngine.Matrix4x4 { m01 = 1, m12 = -1, m20 = -1, m03 = 5, m13 = 6, m23 = 7, m33 = 1 };
        Plumb.Body("B", "M", p, new UnityEngine.Quaternion { x = 1, y = 2, z = 3, w = 4 });
        Plumb.Colour("B", new UnityEngine.Color { r = 1, g = 0.5f, b = 0, a = 1 });
        Plumb.Hull("H", new List<UnityEngine.Vector3> { p });
        Plumb.Mesh("M", new[] { p }, new[] { 0, 0, 0 });
        Plumb.Pose("T", m);
        Plumb.Pose("T", new UnityEngine.Transform { localToWorldMatrix = m });
        Plumb.Pose("T", (UnityEngine.Transform)null);
#endif
    }

    private static void Godot()
    {
#if GODOT4_OR_GREATER
        var p = new Godot.Vector3(5, 6, 7);
        var basis = new Godot.Basis { Row0 = { Y = 1 }, Row1 = { Z = -1 }, Row2 = { X = -1 } };
        Plumb.Body("B", "M", p, new Godot.Quaternion { X = 1, Y = 2, Z = 3, W = 4 });
        Plumb.Color("B", new Godot.Color { R = 1, G = 0.5f, B = 0, A = 1 });
        Plumb.Hull("H", new List<Godot.Vector3> { p });
        Plumb.Mesh("M", new[] { p }, new List<int> { 0, 0, 0 });
        Plumb.Pose("T", new Godot.Transform3D { Basis = basis, Origin = p });
        Plumb.Rotation("R", basis);
#endif
    }

    // The library works the claim out itself, so plumbline check tells whether its row vectors were understood.
    private static void Numerics()
    {
        var p = new System.Numerics.Vector3(5, 6, 7);
        var turn = new System.Numerics.Quaternion(0.5f, 0.5f, -0.5f, 0.5f);
        var m = System.Numerics.Matrix4x4.CreateFromQuaternion(turn) * System.Numerics.Matrix4x4.CreateTranslation(p);
        Plumb.Body("B", "M", p, new System.Numerics.Quaternion(1, 2, 3, 4));
        Plumb.Colour("B", new System.Numerics.Vector3(1, 0.5f, 0));
        Plumb.Hull("H", new List<System.Numerics.Vector3> { p });
        Plumb.Mesh("M", new[] { p }, new[] { 0, 0, 0 });
        Plumb.Pose("T", m);
        Plumb.RecordTo("claims.plumbtrace");
        Plumb.Pose("T", m);
        Plumb.Pose("U", p, turn);
        Plumb.Point("P", p);
        Plumb.Claim("T * P", System.Numerics.Vector3.Transform(p, m));
        Plumb.Claim("U * P", System.Numerics.Vector3.Transform(p, turn) + p);
    }

    private static void Mistakes()
    {
        Plumb.Point(null, new float[2]);
        Plumb.Point("P\uD800", (float[])null);
        Plumb.Rotation("R", Plumb.Xyzw(1, 2, 3));
        Plumb.Rotation("R", Plumb.ByRows(new float[16]));
        Plumb.Pose("T", Plumb.ByRows(new float[9]));
        Plumb.Mesh("M", new float[4], null);
        Plumb.Mesh("M", new float[9], new[] { 0, 1 });
        Plumb.Note(null);
    }

    private static void CountTo(string name, int last)
    {
        for (int i = 1; i <= last; ++i) Plumb.Number(name, i);
    }

    // The file has a float and then a double, over and over.
    private static void Numbers()
    {
        byte[] bytes = File.ReadAllBytes("numbers");
        for (int at = 0; at < bytes.Length; at += 12)
            Plumb.Point("P", Plumb.Xyz(BitConverter.ToSingle(bytes, at), BitConverter.ToDouble(bytes, at + 4), 0));
    }

    private static void Main(string[] arguments)
    {
        switch (arguments[0])
        {
            case "unity": Unity(); break;
            case "godot": Godot(); break;
            case "numerics": Numerics(); break;
            case "mistakes": Mistakes(); break;
            case "numbers": Numbers(); break;
            case "threads": Parallel.ForEach("abcd", name => CountTo(name.ToString(), 1000)); break;
            case "killed":
                CountTo("n", 100);
                Process.GetCurrentProcess().Kill();
                break;
            default:
#line 7 "game.cs"
                Plumb.Number("n", ++evaluations);
                Plumb.Number("n", ++evaluations);
#line default
                Console.WriteLine(evaluations);
                break;
        }
    }
}
