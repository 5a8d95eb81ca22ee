// The members of Unity's and Godot 4's types that the probe and the manual use, with the engines' names and meanings.

#pragma warning disable CA1051 // The engines have public fields.

#if GODOT_REAL_T_IS_DOUBLE
using Real = System.Double;
#else
using Real = System.Single;
#endif

#if UNITY_5_3_OR_NEWER
namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z)
        {
            this.x = x;
            this.y = y;
            this.z = z;
        }
    }

    public struct Vector4
    {
        public float x, y, z, w;

        public static implicit operator Vector3(Vector4 v) => new Vector3(v.x, v.y, v.z);
    }

    public struct Quaternion
    {
        public float x, y, z, w;
    }

    /// <summary>For column vectors. The first digit is the row.</summary>
    public struct Matrix4x4
    {
        public float m00, m10, m20, m30, m01, m11, m21, m31, m02, m12, m22, m32, m03, m13, m23, m33;
    }

    public struct Color
    {
        public float r, g, b, a;
    }

    public class Transform
    {
        public Matrix4x4 localToWorldMatrix { get; set; }

        public Vector3 position => new Vector3(localToWorldMatrix.m03, localToWorldMatrix.m13, localToWorldMatrix.m23);
    }

    public class MonoBehaviour
    {
        public Transform transform { get; } = new Transform();
    }

    public static class Debug
    {
        public static void LogWarning(object message) => System.Console.Error.WriteLine("Unity: " + message);
    }
}
#endif

#if GODOT4_OR_GREATER
namespace Godot
{
    public struct Vector3
    {
        public Real X, Y, Z;

        public Vector3(Real x, Real y, Real z)
        {
            X = x;
            Y = y;
            Z = z;
        }
    }

    public struct Quaternion
    {
        public Real X, Y, Z, W;
    }

    /// <summary>It keeps rows, and X, Y and Z are its columns.</summary>
    public struct Basis
    {
        public Vector3 Row0, Row1, Row2;

        public Vector3 X => new Vector3(Row0.X, Row1.X, Row2.X);
        public Vector3 Y => new Vector3(Row0.Y, Row1.Y, Row2.Y);
        public Vector3 Z => new Vector3(Row0.Z, Row1.Z, Row2.Z);
    }

    public struct Transform3D
    {
        public Basis Basis;
        public Vector3 Origin;
    }

    public struct Color
    {
        public float R, G, B, A;
    }

    public static class GD
    {
        public static void PushWarning(string message) => System.Console.Error.WriteLine("Godot: " + message);
    }
}
#endif
