// Records a program's geometry, and the answers that it computed, in a trace that Plumbline shows and checks.
//
//     Plumb.Frame();
//     Plumb.Point("P", p);
//     Plumb.Triangle("T", a, b, c);
//     Plumb.Claim("height(P, T)", z);
//
// The trace is the file named by PLUMBLINE_TRACE, else trace.plumbtrace. Each call is one write, and is safe from any
// thread. If a write fails, recording stops and the program goes on. Define PLUMB_DISABLE to compile the calls out.
//
// This file stands alone, and is C# 6. It takes the types of Unity, Godot 4 and System.Numerics where they are present.
// The manual is docs/csharp.md.

#if NETCOREAPP || NETSTANDARD2_1
#define PLUMB_NUMERICS
#endif
#if NETCOREAPP
#pragma warning disable 8600, 8601, 8602, 8603, 8604, 8618, 8625 // C# 6 cannot say what may be null.
#endif

using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Runtime.CompilerServices;
using System.Text;

// The compiler leaves out a Conditional method's calls, with their arguments, since PLUMB_NEVER is never defined.
#if PLUMB_DISABLE
using Call = System.Diagnostics.ConditionalAttribute;
#else
using Call = Plumbline.KeptAttribute;
#endif

namespace Plumbline
{
    /// <summary>The calls that record, each named as its macro in plumbline/probe.h.</summary>
    public static class Plumb
    {
        /// <summary>Starts a new trace in that file, in place of the one that the environment names.</summary>
        [Call("PLUMB_NEVER")]
        public static void RecordTo(string path) => TraceFile.Restart(path);

        /// <summary>Starts a frame. What comes before the first one holds for them all.</summary>
        [Call("PLUMB_NEVER")]
        public static void Frame([CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Send("frame", file, line);

        /// <summary>The up axis: "y", or "z", which is the default.</summary>
        [Call("PLUMB_NEVER")]
        public static void Up(string axis, [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Send("up " + Text.Statement(axis), file, line);

        /// <summary>A number.</summary>
        [Call("PLUMB_NEVER")]
        public static void Number(string name, PlumbNumber number,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Define(name, "@", file, line, number);

        /// <summary>A point.</summary>
        [Call("PLUMB_NEVER")]
        public static void Point(string name, PlumbVector point,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Define(name, "@", file, line, point);

        /// <summary>A vector.</summary>
        [Call("PLUMB_NEVER")]
        public static void Vector(string name, PlumbVector vector,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Define(name, "$", file, line, vector);

        /// <summary>A segment, by its ends.</summary>
        [Call("PLUMB_NEVER")]
        public static void Segment(string name, PlumbVector a, PlumbVector b,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Define(name, "segment(@, @)", file, line, a, b);

        /// <summary>A ray.</summary>
        [Call("PLUMB_NEVER")]
        public static void Ray(string name, PlumbVector origin, PlumbVector direction,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Define(name, "ray(@, $)", file, line, origin, direction);

        /// <summary>A line, which has no ends.</summary>
        [Call("PLUMB_NEVER")]
        public static void Line(string name, PlumbVector origin, PlumbVector direction,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Define(name, "line(@, $)", file, line, origin, direction);

        /// <summary>A plane.</summary>
        [Call("PLUMB_NEVER")]
        public static void Plane(string name, PlumbVector point, PlumbVector normal,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Define(name, "plane(@, $)", file, line, point, normal);

        /// <summary>An axis-aligned box.</summary>
        [Call("PLUMB_NEVER")]
        public static void Box(string name, PlumbVector corner, PlumbVector opposite,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Define(name, "box(@, @)", file, line, corner, opposite);

        /// <summary>A triangle.</summary>
        [Call("PLUMB_NEVER")]
        public static void Triangle(string name, PlumbVector a, PlumbVector b, PlumbVector c,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Define(name, "triangle(@, @, @)", file, line, a, b, c);

        /// <summary>A solid sphere.</summary>
        [Call("PLUMB_NEVER")]
        public static void Sphere(string name, PlumbVector centre, PlumbNumber radius,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Define(name, "sphere(@, @)", file, line, centre, radius);

        /// <summary>A capsule, by the centres of its ends.</summary>
        [Call("PLUMB_NEVER")]
        public static void Capsule(string name, PlumbVector a, PlumbVector b, PlumbNumber radius,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Define(name, "capsule(@, @, @)", file, line, a, b, radius);

        /// <summary>A cylinder, by the centres of its ends.</summary>
        [Call("PLUMB_NEVER")]
        public static void Cylinder(string name, PlumbVector a, PlumbVector b, PlumbNumber radius,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Define(name, "cylinder(@, @, @)", file, line, a, b, radius);

        /// <summary>A solid cone.</summary>
        [Call("PLUMB_NEVER")]
        public static void Cone(string name, PlumbVector baseCentre, PlumbVector apex, PlumbNumber radius,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Define(name, "cone(@, @, @)", file, line, baseCentre, apex, radius);

        /// <summary>A circle, without its inside.</summary>
        [Call("PLUMB_NEVER")]
        public static void Circle(string name, PlumbVector centre, PlumbNumber radius, PlumbVector normal,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Define(name, "circle(@, @, $)", file, line, centre, radius, normal);

        /// <summary>A circle with its inside.</summary>
        [Call("PLUMB_NEVER")]
        public static void Disc(string name, PlumbVector centre, PlumbNumber radius, PlumbVector normal,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Define(name, "disc(@, @, $)", file, line, centre, radius, normal);

        /// <summary>A cylinder with no ends.</summary>
        [Call("PLUMB_NEVER")]
        public static void Tube(string name, PlumbVector origin, PlumbVector direction, PlumbNumber radius,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Define(name, "tube(line(@, $), @)", file, line, origin, direction, radius);

        /// <summary>A vector that is drawn from a point.</summary>
        [Call("PLUMB_NEVER")]
        public static void Arrow(string name, PlumbVector origin, PlumbVector vector,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Define(name, "arrow(@, $)", file, line, origin, vector);

        /// <summary>A box, by half its size along each of its own axes.</summary>
        [Call("PLUMB_NEVER")]
        public static void OrientedBox(string name, PlumbVector centre, PlumbVector half, PlumbRotation rotation,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Define(name, "box(@, $, @)", file, line, centre, half, rotation);

        /// <summary>A quaternion or a 3×3 matrix.</summary>
        [Call("PLUMB_NEVER")]
        public static void Rotation(string name, PlumbRotation rotation,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Define(name, "@", file, line, rotation);

        /// <summary>A 3×3, 3×4 or 4×4 matrix.</summary>
        [Call("PLUMB_NEVER")]
        public static void Matrix(string name, PlumbMatrix matrix,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Define(name, "@", file, line, matrix);

        /// <summary>A pose, as a position and a rotation.</summary>
        [Call("PLUMB_NEVER")]
        public static void Pose(string name, PlumbVector position, PlumbRotation rotation,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Define(name, "transform(@, @)", file, line, position, rotation);

        /// <summary>A pose with a scale for each axis.</summary>
        [Call("PLUMB_NEVER")]
        public static void Pose(string name, PlumbVector position, PlumbRotation rotation, PlumbVector scale,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Define(name, "transform(@, @, $)", file, line, position, rotation, scale);

        /// <summary>A pose, as a 3×4 or 4×4 matrix.</summary>
        [Call("PLUMB_NEVER")]
        public static void Pose(string name, PlumbMatrix pose,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Define(name, "@", file, line, pose.AsPose());

        /// <summary>The shape, hull or mesh that was recorded under the model's name, at a pose.</summary>
        [Call("PLUMB_NEVER")]
        public static void Body(string name, string model, PlumbMatrix pose,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Fill(Posed(name, model), "@)", file, line, pose.AsPose());

        /// <summary>The same, at a position and a rotation.</summary>
        [Call("PLUMB_NEVER")]
        public static void Body(string name, string model, PlumbVector position, PlumbRotation rotation,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Fill(Posed(name, model), "transform(@, @))", file, line, position, rotation);

        /// <summary>The same, with a scale for each axis.</summary>
        [Call("PLUMB_NEVER")]
        public static void Body(string name, string model, PlumbVector position, PlumbRotation rotation,
            PlumbVector scale, [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Fill(Posed(name, model), "transform(@, @, $))", file, line, position, rotation, scale);

        /// <summary>A mesh. With no indices, each three vertices make a triangle.</summary>
        [Call("PLUMB_NEVER")]
        public static void Mesh(string name, PlumbVertices vertices, IList<int> indices = null,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            TraceFile.Write(vertices.Mesh(Text.Name(name), indices, Text.Source(file, line)));

        /// <summary>The convex hull of up to 100,000 points.</summary>
        [Call("PLUMB_NEVER")]
        public static void Hull(string name, PlumbVertices vertices,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            TraceFile.Write(vertices.Hull(Text.Name(name), Text.Source(file, line)));

        /// <summary>Colours a name or a group.</summary>
        [Call("PLUMB_NEVER")]
        public static void Colour(string name, PlumbColour colour,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Send(colour.Style(Text.Name(name)), file, line);

        /// <summary>The same as Colour.</summary>
        [Call("PLUMB_NEVER")]
        public static void Color(string name, PlumbColour color,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Send(color.Style(Text.Name(name)), file, line);

        /// <summary>Text to show in place of the name.</summary>
        [Call("PLUMB_NEVER")]
        public static void Label(string name, string text,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Send("style " + Text.Name(name) + ": " + Text.Label(text), file, line);

        /// <summary>What the program computed for a query: a number or a boolean.</summary>
        [Call("PLUMB_NEVER")]
        public static void Claim(string query, PlumbNumber value,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Fill(Claimed(query), "@", file, line, value);

        /// <summary>What the program computed for a query: a point or a vector.</summary>
        [Call("PLUMB_NEVER")]
        public static void Claim(string query, PlumbVector value,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Fill(Claimed(query), "@", file, line, value);

        /// <summary>A claim of a number or a boolean, with a tolerance such as an engine's skin width.</summary>
        [Call("PLUMB_NEVER")]
        public static void ClaimWithin(string query, PlumbNumber value, PlumbNumber tolerance,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Fill(Claimed(query), "@ +- @", file, line, value, tolerance);

        /// <summary>A claim of a point or a vector, with a tolerance such as an engine's skin width.</summary>
        [Call("PLUMB_NEVER")]
        public static void ClaimWithin(string query, PlumbVector value, PlumbNumber tolerance,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Fill(Claimed(query), "@ +- @", file, line, value, tolerance);

        /// <summary>The program found no answer, as for a ray that hits nothing.</summary>
        [Call("PLUMB_NEVER")]
        public static void ClaimMiss(string query,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Fill(Claimed(query), "undefined", file, line);

        /// <summary>A miss, with a tolerance.</summary>
        [Call("PLUMB_NEVER")]
        public static void ClaimMissWithin(string query, PlumbNumber tolerance,
            [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Fill(Claimed(query), "undefined +- @", file, line, tolerance);

        /// <summary>Text to show with the frame.</summary>
        [Call("PLUMB_NEVER")]
        public static void Note(string text, [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Send(Text.Note(text), file, line);

        /// <summary>Any line of the scene language, such as "expect clearance(P, M) >= 0".</summary>
        [Call("PLUMB_NEVER")]
        public static void Raw(string statement, [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
            Send(Text.Statement(statement), file, line);

        /// <summary>A point or a vector, from its coordinates.</summary>
        public static PlumbVector Xyz(PlumbNumber x, PlumbNumber y, PlumbNumber z) => new PlumbVector(x, y, z);

        /// <summary>A quaternion, from four numbers with w last.</summary>
        public static PlumbRotation Xyzw(params float[] q) => PlumbRotation.Stored(PlumbNumber.All(q), 0);
        public static PlumbRotation Xyzw(params double[] q) => PlumbRotation.Stored(PlumbNumber.All(q), 0);

        /// <summary>A quaternion, from four numbers with w first.</summary>
        public static PlumbRotation Wxyz(params float[] q) => PlumbRotation.Stored(PlumbNumber.All(q), 1);
        public static PlumbRotation Wxyz(params double[] q) => PlumbRotation.Stored(PlumbNumber.All(q), 1);

        /// <summary>A 3×3, 3×4 or 4×4 matrix for column vectors, from one row after another.</summary>
        public static PlumbMatrix ByRows(params float[] m) => PlumbMatrix.Stored(PlumbNumber.All(m), false);
        public static PlumbMatrix ByRows(params double[] m) => PlumbMatrix.Stored(PlumbNumber.All(m), false);

        /// <summary>The same, from one column after another.</summary>
        public static PlumbMatrix ByColumns(params float[] m) => PlumbMatrix.Stored(PlumbNumber.All(m), true);
        public static PlumbMatrix ByColumns(params double[] m) => PlumbMatrix.Stored(PlumbNumber.All(m), true);

        private static string Posed(string name, string model) =>
            Text.Name(name) + " = posed(" + Text.Name(model) + ", ";

        private static string Claimed(string query) => "claim " + Text.Query(query) + " = ";

        private static void Send(string statement, string file, int line) =>
            TraceFile.Write(statement + Text.Source(file, line));

        private static void Define(string name, string pattern, string file, int line, params IPart[] parts) =>
            Fill(Text.Name(name) + " = ", pattern, file, line, parts);

        // In a pattern, @ stands for the next part, and $ for the next as a vector.
        private static void Fill(string start, string pattern, string file, int line, params IPart[] parts)
        {
            var text = new StringBuilder(start, 256);
            string source = Text.Source(file, line);
            string misfit = null;
            int next = 0;
            foreach (char c in pattern)
            {
                if (c == '@' || c == '$')
                {
                    misfit = misfit ?? parts[next].Misfit;
                    parts[next++].Append(text, c == '$');
                }
                else
                {
                    text.Append(c);
                }
            }
            if (misfit != null) text.Insert(0, Text.Note("the next line has NaNs for " + misfit) + source);
            TraceFile.Write(text.Append(source).ToString());
        }
    }

    // ---- The arguments. A caller's value turns into one of these by itself.

    internal interface IPart
    {
        /// <summary>Null, or what this stands for that had the wrong size.</summary>
        string Misfit { get; }

        void Append(StringBuilder text, bool isVector);
    }

    /// <summary>A float, a double, an integer or a boolean.</summary>
    public struct PlumbNumber : IPart
    {
        private enum Kind { Signed, Unsigned, Boolean, Float, Double }

        private readonly Kind kind;
        private readonly long bits; // A float's are those of the double that equals it.

        private PlumbNumber(Kind kind, long bits)
        {
            this.kind = kind;
            this.bits = bits;
        }

        public static implicit operator PlumbNumber(float x) =>
            new PlumbNumber(Kind.Float, BitConverter.DoubleToInt64Bits(x));
        public static implicit operator PlumbNumber(double x) =>
            new PlumbNumber(Kind.Double, BitConverter.DoubleToInt64Bits(x));
        public static implicit operator PlumbNumber(bool x) => new PlumbNumber(Kind.Boolean, x ? 1 : 0);
        public static implicit operator PlumbNumber(byte x) => new PlumbNumber(Kind.Signed, x);
        public static implicit operator PlumbNumber(ushort x) => new PlumbNumber(Kind.Signed, x);
        public static implicit operator PlumbNumber(int x) => new PlumbNumber(Kind.Signed, x);
        public static implicit operator PlumbNumber(uint x) => new PlumbNumber(Kind.Signed, x);
        public static implicit operator PlumbNumber(long x) => new PlumbNumber(Kind.Signed, x);
        public static implicit operator PlumbNumber(ulong x) => new PlumbNumber(Kind.Unsigned, unchecked((long)x));

        string IPart.Misfit => null;

        void IPart.Append(StringBuilder text, bool isVector) => text.Append(ToString());

        /// <summary>As a trace has it, whatever the culture.</summary>
        public override string ToString()
        {
            switch (kind)
            {
                case Kind.Signed: return bits.ToString(CultureInfo.InvariantCulture);
                case Kind.Unsigned: return unchecked((ulong)bits).ToString(CultureInfo.InvariantCulture);
                case Kind.Boolean: return bits != 0 ? "true" : "false";
                default: return Numerals.Real(unchecked((ulong)bits), kind == Kind.Float);
            }
        }

        internal static PlumbNumber[] All(float[] numbers) =>
            numbers == null ? null : Array.ConvertAll(numbers, x => (PlumbNumber)x);
        internal static PlumbNumber[] All(double[] numbers) =>
            numbers == null ? null : Array.ConvertAll(numbers, x => (PlumbNumber)x);

        internal static PlumbNumber[] NaNs(int count) => Array.ConvertAll(new int[count], _ => (PlumbNumber)float.NaN);
    }

    /// <summary>A point or a vector.</summary>
    public struct PlumbVector : IPart
    {
        private readonly PlumbNumber x, y, z;
        private readonly bool isMisfit;

        internal PlumbVector(PlumbNumber x, PlumbNumber y, PlumbNumber z, bool isMisfit = false)
        {
            this.x = x;
            this.y = y;
            this.z = z;
            this.isMisfit = isMisfit;
        }

        public static implicit operator PlumbVector(float[] v) => Stored(PlumbNumber.All(v));
        public static implicit operator PlumbVector(double[] v) => Stored(PlumbNumber.All(v));
#if UNITY_5_3_OR_NEWER
        public static implicit operator PlumbVector(UnityEngine.Vector3 v) => new PlumbVector(v.x, v.y, v.z);
#endif
#if GODOT4_OR_GREATER
        public static implicit operator PlumbVector(Godot.Vector3 v) => new PlumbVector(v.X, v.Y, v.Z);
#endif
#if PLUMB_NUMERICS
        public static implicit operator PlumbVector(System.Numerics.Vector3 v) => new PlumbVector(v.X, v.Y, v.Z);
#endif

        string IPart.Misfit => isMisfit ? "a value that is not three coordinates" : null;

        void IPart.Append(StringBuilder text, bool isVector) =>
            text.Append(isVector ? '<' : '(').Append(Joined(", ")).Append(isVector ? '>' : ')');

        internal string Joined(string gap) => x.ToString() + gap + y.ToString() + gap + z.ToString();

        private static PlumbVector Stored(PlumbNumber[] v) =>
            v != null && v.Length == 3
                ? new PlumbVector(v[0], v[1], v[2])
                : new PlumbVector(float.NaN, float.NaN, float.NaN, v != null);
    }

    /// <summary>A 3×3, 3×4 or 4×4 matrix. An array says no order, so it goes in Plumb.ByRows or ByColumns.</summary>
    public struct PlumbMatrix : IPart
    {
        internal const string WrongSize = "a rotation or matrix of the wrong size";

        private readonly PlumbNumber[] entries; // by rows, for column vectors
        private readonly bool isMisfit;

        private PlumbMatrix(bool isMisfit, PlumbNumber[] entries)
        {
            this.entries = entries;
            this.isMisfit = isMisfit;
        }

#if UNITY_5_3_OR_NEWER
        public static implicit operator PlumbMatrix(UnityEngine.Matrix4x4 m) => Plumb.ByRows(
            m.m00, m.m01, m.m02, m.m03, m.m10, m.m11, m.m12, m.m13,
            m.m20, m.m21, m.m22, m.m23, m.m30, m.m31, m.m32, m.m33);

        /// <summary>Its pose in the world, with its own scale and its parents'.</summary>
        public static implicit operator PlumbMatrix(UnityEngine.Transform transform)
        {
            if (transform == null) return new PlumbMatrix(false, PlumbNumber.NaNs(12));
            UnityEngine.Matrix4x4 m = transform.localToWorldMatrix;
            return Plumb.ByRows(m.m00, m.m01, m.m02, m.m03, m.m10, m.m11, m.m12, m.m13, m.m20, m.m21, m.m22, m.m23);
        }
#endif
#if GODOT4_OR_GREATER
        // A basis's X, Y and Z are its columns. Its numbers are floats or doubles, as the engine was built.
        public static implicit operator PlumbMatrix(Godot.Basis b) =>
            Plumb.ByColumns(b.X.X, b.X.Y, b.X.Z, b.Y.X, b.Y.Y, b.Y.Z, b.Z.X, b.Z.Y, b.Z.Z);

        public static implicit operator PlumbMatrix(Godot.Transform3D t)
        {
            Godot.Vector3 x = t.Basis.X, y = t.Basis.Y, z = t.Basis.Z, o = t.Origin;
            return Plumb.ByColumns(x.X, x.Y, x.Z, y.X, y.Y, y.Z, z.X, z.Y, z.Z, o.X, o.Y, o.Z);
        }
#endif
#if PLUMB_NUMERICS
        // It is for row vectors, so its rows are our columns.
        public static implicit operator PlumbMatrix(System.Numerics.Matrix4x4 m) => Plumb.ByColumns(
            m.M11, m.M12, m.M13, m.M14, m.M21, m.M22, m.M23, m.M24,
            m.M31, m.M32, m.M33, m.M34, m.M41, m.M42, m.M43, m.M44);
#endif

        private PlumbNumber[] Entries => entries ?? PlumbNumber.NaNs(9);

        string IPart.Misfit => isMisfit ? WrongSize : null;

        void IPart.Append(StringBuilder text, bool isVector)
        {
            PlumbNumber[] all = Entries;
            int columns = all.Length == 9 ? 3 : 4;
            for (int i = 0; i < all.Length; ++i)
                text.Append(i == 0 ? "[[" : i % columns == 0 ? "], [" : ", ").Append(all[i].ToString());
            text.Append("]]");
        }

        internal static PlumbMatrix Stored(PlumbNumber[] stored, bool byColumns)
        {
            int count = stored == null ? 0 : stored.Length;
            if (count != 9 && count != 12 && count != 16) return new PlumbMatrix(true, PlumbNumber.NaNs(9));
            if (!byColumns) return new PlumbMatrix(false, stored);
            int rows = count == 16 ? 4 : 3;
            var byRows = new PlumbNumber[count];
            for (int i = 0; i < count; ++i) byRows[i % rows * (count / rows) + i / rows] = stored[i];
            return new PlumbMatrix(false, byRows);
        }

        internal PlumbMatrix AsPose() => Entries.Length != 9 ? this : new PlumbMatrix(true, PlumbNumber.NaNs(12));

        internal PlumbMatrix AsBasis() => Entries.Length == 9 ? this : new PlumbMatrix(true, PlumbNumber.NaNs(9));
    }

    /// <summary>A quaternion or a 3×3 matrix. An array says no order, so it goes in Plumb.Xyzw or Wxyz.</summary>
    public struct PlumbRotation : IPart
    {
        private readonly PlumbNumber[] xyzw; // null for a matrix
        private readonly PlumbMatrix basis;
        private readonly string misfit;

        private PlumbRotation(PlumbNumber[] xyzw, PlumbMatrix basis, string misfit)
        {
            this.xyzw = xyzw;
            this.basis = basis;
            this.misfit = misfit;
        }

        public static implicit operator PlumbRotation(PlumbMatrix m) =>
            new PlumbRotation(null, m.AsBasis(), ((IPart)m.AsBasis()).Misfit);
#if UNITY_5_3_OR_NEWER
        public static implicit operator PlumbRotation(UnityEngine.Quaternion q) => Plumb.Xyzw(q.x, q.y, q.z, q.w);
#endif
#if GODOT4_OR_GREATER
        public static implicit operator PlumbRotation(Godot.Quaternion q) => Plumb.Xyzw(q.X, q.Y, q.Z, q.W);
        public static implicit operator PlumbRotation(Godot.Basis b) => (PlumbMatrix)b;
#endif
#if PLUMB_NUMERICS
        public static implicit operator PlumbRotation(System.Numerics.Quaternion q) => Plumb.Xyzw(q.X, q.Y, q.Z, q.W);
#endif

        string IPart.Misfit => misfit;

        void IPart.Append(StringBuilder text, bool isVector)
        {
            if (xyzw == null) ((IPart)basis).Append(text.Append("rotation("), false);
            else text.Append("quat_xyzw(").Append(string.Join(", ", xyzw));
            text.Append(')');
        }

        internal static PlumbRotation Stored(PlumbNumber[] q, int placeOfX)
        {
            if (q == null || q.Length != 4)
                return new PlumbRotation(PlumbNumber.NaNs(4), default(PlumbMatrix), PlumbMatrix.WrongSize);
            return new PlumbRotation(placeOfX == 0 ? q : new[] { q[1], q[2], q[3], q[0] }, default(PlumbMatrix), null);
        }
    }

    /// <summary>The vertices of a mesh or a hull: an array or a list of points, or an array of coordinates.</summary>
    public struct PlumbVertices
    {
        private const int MaxHull = 100000;
        private const string NoPoints = "the vertices are null, or are not in threes";

        private readonly PlumbVector[] points; // null if there is something wrong with them

        private PlumbVertices(PlumbVector[] points)
        {
            this.points = points;
        }

        public static implicit operator PlumbVertices(PlumbVector[] all) => new PlumbVertices(all);
        public static implicit operator PlumbVertices(float[] all) => InThrees(PlumbNumber.All(all));
        public static implicit operator PlumbVertices(double[] all) => InThrees(PlumbNumber.All(all));
#if UNITY_5_3_OR_NEWER
        public static implicit operator PlumbVertices(UnityEngine.Vector3[] all) => Each(all, v => v);
        public static implicit operator PlumbVertices(List<UnityEngine.Vector3> all) => Each(all, v => v);
#endif
#if GODOT4_OR_GREATER
        public static implicit operator PlumbVertices(Godot.Vector3[] all) => Each(all, v => v);
        public static implicit operator PlumbVertices(List<Godot.Vector3> all) => Each(all, v => v);
#endif
#if PLUMB_NUMERICS
        public static implicit operator PlumbVertices(System.Numerics.Vector3[] all) => Each(all, v => v);
        public static implicit operator PlumbVertices(List<System.Numerics.Vector3> all) => Each(all, v => v);
#endif

        internal string Mesh(string name, IList<int> indices, string source)
        {
            if (points == null) return Missing("mesh", name, "1 0", NoPoints, source);
            int corners = indices == null ? points.Length : indices.Count;
            if (corners % 3 != 0) return Missing("mesh", name, "1 0", "each triangle needs three corners", source);
            string counts = Whole(points.Length) + " " + Whole(corners / 3);
            StringBuilder text = WithVertices("mesh " + name + " " + counts + source);
            for (int i = 0; i < corners; ++i)
            {
                text.Append(i % 3 == 0 ? "f " : " ").Append(Whole(1L + (indices == null ? i : indices[i])));
                if (i % 3 == 2) text.Append('\n');
            }
            return text.ToString();
        }

        internal string Hull(string name, string source)
        {
            if (points == null) return Missing("hull", name, "1", NoPoints, source);
            if (points.Length < 1 || points.Length > MaxHull)
                return Missing("hull", name, "1", "it must have from 1 to 100,000 points", source);
            return WithVertices("hull " + name + " " + Whole(points.Length) + source).ToString();
        }

        private StringBuilder WithVertices(string heading)
        {
            var text = new StringBuilder(heading);
            foreach (PlumbVector point in points) text.Append("v ").Append(point.Joined(" ")).Append('\n');
            return text;
        }

        // A NaN takes its place, or claims would be judged on the last one of that name.
        private static string Missing(string what, string name, string counts, string fault, string source) =>
            Text.Fault(what, name, fault) + source + what + " " + name + " " + counts + source + "v nan nan nan\n";

        private static string Whole(long n) => n.ToString(CultureInfo.InvariantCulture);

        private static PlumbVertices Each<T>(IList<T> all, Converter<T, PlumbVector> convert) =>
            new PlumbVertices(all == null ? null : new List<T>(all).ConvertAll(convert).ToArray());

        private static PlumbVertices InThrees(PlumbNumber[] all)
        {
            if (all == null || all.Length % 3 != 0) return new PlumbVertices(null);
            var points = new PlumbVector[all.Length / 3];
            for (int i = 0; i < points.Length; ++i)
                points[i] = new PlumbVector(all[3 * i], all[3 * i + 1], all[3 * i + 2]);
            return new PlumbVertices(points);
        }
    }

    /// <summary>A word such as "red", text such as "#ff8000", or red, green and blue from 0 to 1.</summary>
    public struct PlumbColour
    {
        private static readonly string[] Words =
            { "ink", "grey", "gray", "blue", "green", "purple", "orange", "red", "sky", "gold", "pink" };

        private readonly string text; // null if its numbers are out of range

        private PlumbColour(string text)
        {
            this.text = text;
        }

        public static implicit operator PlumbColour(string text) => new PlumbColour(text ?? "");
        public static implicit operator PlumbColour(float[] rgb) =>
            FromChannels(rgb == null ? null : Array.ConvertAll(rgb, channel => (double)channel));
        public static implicit operator PlumbColour(double[] rgb) => FromChannels(rgb);
#if UNITY_5_3_OR_NEWER
        public static implicit operator PlumbColour(UnityEngine.Color c) => FromChannels(c.r, c.g, c.b);
#endif
#if GODOT4_OR_GREATER
        public static implicit operator PlumbColour(Godot.Color c) => FromChannels(c.R, c.G, c.B);
#endif
#if PLUMB_NUMERICS
        public static implicit operator PlumbColour(System.Numerics.Vector3 c) => FromChannels(c.X, c.Y, c.Z);
#endif

        internal string Style(string name)
        {
            if (text == null) return Text.Fault("colour of", name, "red, green and blue must be from 0 to 1");
            if (Array.IndexOf(Words, text) >= 0) return "style " + name + ": " + text;
            if (text.Length == 7 && text.TrimEnd("0123456789abcdefABCDEF".ToCharArray()) == "#")
                return "style " + name + ": \"" + text.ToLowerInvariant() + "\"";
            return Text.Fault("colour of", name,
                "it is not #rrggbb, ink, grey, blue, green, purple, orange, red, sky, gold or pink");
        }

        private static PlumbColour FromChannels(params double[] rgb)
        {
            if (rgb == null || rgb.Length < 3 || rgb.Length > 4) return new PlumbColour(null);
            string hex = "#";
            for (int i = 0; i < 3; ++i)
            {
                double scaled = 255 * rgb[i] + 0.5;
                if (!(scaled >= 0 && scaled < 256)) return new PlumbColour(null);
                hex += ((int)scaled).ToString("x2", CultureInfo.InvariantCulture);
            }
            return new PlumbColour(hex);
        }
    }

    // ---- The rest is the implementation.

    /// <summary>What stands for Conditional while the calls are kept.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class KeptAttribute : Attribute
    {
        public KeptAttribute(string unused) { }
    }

    /// <summary>Numbers are spelled from their bits, since the "R" format differs from runtime to runtime.</summary>
    internal static class Numerals
    {
        /// <summary>From the bits of a double, which may be equal to a float.</summary>
        public static string Real(ulong bits, bool isFloat)
        {
            const int Top = 2047;
            string sign = bits >> 63 != 0 ? "-" : "";
            int field = (int)(bits >> 52) & Top;
            ulong fraction = bits & ((1UL << 52) - 1);
            if (field == Top) return fraction != 0 ? "nan" : sign + "inf";

            // The number is m·2^e, where m has as many bits as its type's significand.
            int width = isFloat ? 24 : 53;
            ulong m = (fraction | (field != 0 ? 1UL << 52 : 0)) >> (53 - width);
            int e = Math.Max(field, 1) - 1022 - width;
            string digits = null;
            if (m == 0) digits = "0";
            else if (e < 0 && e >= -88) digits = Shortest(m, -e);
            else if (e >= 0 && e + width < 64) digits = (m << e).ToString(CultureInfo.InvariantCulture);
            return sign + (digits ?? Hex(m, e)) + (isFloat ? "f32" : "f64");
        }

        // The shortest decimal that rounds to m / 2^s, or null, which happens only at some powers of two. Scaled by
        // 10^k, the step to the next number is from 1 to 10. So the interval that rounds to this one holds at most one
        // multiple of ten, and failing that, the nearest whole number serves.
        private static string Shortest(ulong m, int s)
        {
            int k = (s * 1233 >> 12) + 1; // ⌈s·log₁₀2⌉
            int shift = s - k + 2;
            ulong power = 1;
            for (int i = 0; i < k; ++i) power *= 5;
            ulong reachDown = (m & (m - 1)) != 0 ? 2UL : 1UL; // below a power of two, the step is half as long
            ulong below = Scaled(4 * m - reachDown, power, shift);
            ulong chosen = Scaled(4 * m + 2, power, shift) / 10 * 10;
            if (chosen <= below)
            {
                ulong twice = Scaled(8 * m, power, shift);
                bool isHalfway = twice % 2 == 1 && (8 * m & ((1UL << shift) - 1)) == 0;
                chosen = (twice + 1) / 2;
                if (isHalfway) chosen -= chosen % 2;
            }
            if (chosen <= below) return null;

            string digits = chosen.ToString(CultureInfo.InvariantCulture);
            int exponent = k + 1 - digits.Length;
            if (exponent > 4) return WithPoint(digits, 1) + "e-" + exponent.ToString(CultureInfo.InvariantCulture);
            digits = digits.PadLeft(k + 1, '0');
            return WithPoint(digits, digits.Length - k);
        }

        private static string WithPoint(string digits, int place) =>
            digits.Insert(place, ".").TrimEnd('0').TrimEnd('.');

        // ⌊a·b / 2^shift⌋, for a shift from 1 to 63 and a result that fits.
        private static ulong Scaled(ulong a, ulong b, int shift)
        {
            const ulong Half = 0xFFFFFFFF;
            ulong first = (a >> 32) * (b & Half) + ((a & Half) * (b & Half) >> 32);
            ulong second = (a & Half) * (b >> 32) + (first & Half);
            ulong high = (a >> 32) * (b >> 32) + (first >> 32) + (second >> 32);
            return high << (64 - shift) | unchecked(a * b) >> shift;
        }

        private static string Hex(ulong m, int e)
        {
            for (; m < 1UL << 52; m <<= 1) --e;
            return "0x" + WithPoint(m.ToString("x", CultureInfo.InvariantCulture), 1) + (e + 52 < 0 ? "p-" : "p+") +
                Math.Abs(e + 52).ToString(CultureInfo.InvariantCulture);
        }
    }

    /// <summary>Whatever names and text hold, the result is valid UTF-8, on one line, and of a bounded size.</summary>
    internal static class Text
    {
        private const int MaxName = 200, MaxSource = 400, MaxText = 3000;
        private const int Replacement = 0xFFFD;

        private static readonly string[] Reserved =
            { "x", "y", "z", "and", "or", "not", "true", "false", "nan", "inf", "undefined" };
        private static readonly int[] NotLetters =
            { 0xD7, 0xF7, 0x2DA, 0x3C0, 0x3008, 0x3009, 0x30FB, 0xFE63, 0xFEFF, Replacement };

        private enum Place { AsIs, Query, Note, Label }

        /// <summary>A slash is kept between two characters, unless it follows another.</summary>
        public static string Name(string name)
        {
            if (string.IsNullOrEmpty(name)) return "_";
            var text = new StringBuilder();
            for (int i = 0, size = 0; i < name.Length && size < MaxName;)
            {
                int start = i;
                int c = Next(name, ref i);
                bool onlyFollows = (c >= '0' && c <= '9') || c == '\'' || (c >= 0x2080 && c <= 0x2089);
                if (onlyFollows && start == 0) size += Put(text, '_');
                bool isKept = c == '/' ? start > 0 && name[start - 1] != '/' : onlyFollows || IsLetter(c);
                size += Put(text, isKept ? c : '_');
            }
            if (text[text.Length - 1] == '/') text[text.Length - 1] = '_';
            string cleaned = text.ToString();
            return Array.IndexOf(Reserved, cleaned) >= 0 ? cleaned + "_" : cleaned;
        }

        public static string Query(string text) => OneLine(text, Place.Query);

        public static string Note(string text) => "note \"" + OneLine(text, Place.Note) + "\"";

        public static string Label(string text) => "label \"" + OneLine(text, Place.Label) + "\"";

        public static string Fault(string what, string name, string fault) =>
            Note("the " + what + " " + name + " was not recorded: " + fault);

        /// <summary>A line of the language, without its comment.</summary>
        public static string Statement(string text)
        {
            if (text == null) return "";
            int end = 0;
            for (bool inString = false; end < text.Length && (inString || text[end] != '#'); ++end)
            {
                if (text[end] == '"') inString = !inString;
                if (inString && text[end] == '\\' && end + 1 < text.Length) ++end;
            }
            return OneLine(text.Substring(0, end), Place.AsIs);
        }

        /// <summary>The end of a statement's first line. Of a very long path it keeps the end.</summary>
        public static string Source(string file, int line)
        {
            string place = file + ":" + line.ToString(CultureInfo.InvariantCulture);
            return "  # " + OneLine(place.Substring(Math.Max(0, place.Length - MaxSource)), Place.AsIs) + "\n";
        }

        // Text that is too long ends in an ellipsis, which in a query is an error and so cannot pass for another query.
        private static string OneLine(string given, Place place)
        {
            var text = new StringBuilder();
            for (int i = 0, size = 0; given != null && i < given.Length;)
            {
                if (size >= MaxText) return text.Append('\u2026').ToString();
                int c = Next(given, ref i);
                if (c < ' ' || c == 0x7F) c = ' ';
                if (c == Replacement) c = '?';
                if (c == '#' && place == Place.Query) c = '_';
                if ((c == '"' || c == '\\') && (place == Place.Note || place == Place.Label)) size += Put(text, '\\');
                if ((c == '{' || c == '}') && place == Place.Label) size += Put(text, c); // or it would interpolate
                size += Put(text, c);
            }
            return text.ToString();
        }

        // Whether the scene language takes the character as a letter.
        private static bool IsLetter(int c)
        {
            if (c < 0xC0) return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == 0xB5;
            bool isSymbol = (c >= 0x2000 && c < 0x2C00) || (c >= 0x3000 && c < 0x3005) || (c >= 0xFF01 && c <= 0xFF5E);
            return !isSymbol && Array.IndexOf(NotLetters, c) < 0;
        }

        // The code point at i, which it moves past. Half of a surrogate pair is read as the replacement character.
        private static int Next(string text, ref int i)
        {
            char first = text[i++];
            if (i < text.Length && char.IsSurrogatePair(first, text[i])) return char.ConvertToUtf32(first, text[i++]);
            return char.IsSurrogate(first) ? Replacement : first;
        }

        // Returns the character's size in UTF-8.
        private static int Put(StringBuilder text, int c)
        {
            if (c < 0x10000) text.Append((char)c);
            else text.Append(char.ConvertFromUtf32(c));
            return c < 0x80 ? 1 : c < 0x800 ? 2 : c < 0x10000 ? 3 : 4;
        }
    }

    internal static class TraceFile
    {
        private const string Heading = "plumbline trace";
        private const FileShare Shared = FileShare.ReadWrite | FileShare.Delete;

        private static readonly object Gate = new object();
        private static string path;
        private static FileStream stream;
        private static bool hasStopped;

        public static void Restart(string newPath)
        {
            lock (Gate)
            {
                Close();
                path = newPath;
                hasStopped = false;
                Write("");
            }
        }

        /// <summary>If it fails, recording stops, since a trace with a gap would blame the program.</summary>
        public static void Write(string text)
        {
            byte[] bytes = Encoding.UTF8.GetBytes(text);
            lock (Gate)
            {
                if (hasStopped) return;
                try
                {
                    if (stream == null) Open();
                    Append(bytes);
                }
                catch (SystemException error)
                {
                    hasStopped = true;
                    Close();
                    Warn("plumbline: stopped recording to " + path + ": " + error.Message);
                }
            }
        }

        private static void Open()
        {
            if (string.IsNullOrEmpty(path)) path = Environment.GetEnvironmentVariable("PLUMBLINE_TRACE");
            if (string.IsNullOrEmpty(path)) path = "trace.plumbtrace";
            bool isHanded = path == "/dev/stdout" || path == "/dev/stderr" ||
                path.StartsWith("/dev/fd/", StringComparison.Ordinal) ||
                path.StartsWith("/proc/", StringComparison.Ordinal);
            stream = new FileStream(path, FileMode.OpenOrCreate, FileAccess.Write, Shared, 1);
            if (!isHanded && stream.CanSeek && stream.Length > 0)
            {
                if (!StartsAsATrace()) throw new IOException("it holds something other than a trace");
                stream.SetLength(0);
            }
            TimeSpan time = DateTime.UtcNow - new DateTime(1970, 1, 1, 0, 0, 0, DateTimeKind.Utc);
            string seconds = time.TotalSeconds.ToString("F6", CultureInfo.InvariantCulture);
            Append(Encoding.UTF8.GetBytes(Heading + " 1  # time " + seconds + "\n"));
        }

        private static bool StartsAsATrace()
        {
            using (var old = new StreamReader(new FileStream(path, FileMode.Open, FileAccess.Read, Shared)))
            {
                var head = new char[Heading.Length];
                return new string(head, 0, old.ReadBlock(head, 0, head.Length)) == Heading;
            }
        }

        private static void Append(byte[] bytes)
        {
            long end = stream.CanSeek ? stream.Seek(0, SeekOrigin.End) : -1;
            try
            {
                stream.Write(bytes, 0, bytes.Length);
                stream.Flush();
            }
            catch (IOException)
            {
                if (end >= 0 && stream.Length > end) stream.SetLength(end); // the part that there was room for
                throw;
            }
        }

        private static void Close()
        {
            try
            {
                stream?.Dispose();
            }
            catch (IOException)
            {
                // It was trying again with what it could not write.
            }
            stream = null;
        }

        private static void Warn(string message)
        {
#if UNITY_5_3_OR_NEWER
            UnityEngine.Debug.LogWarning(message);
#elif GODOT4_OR_GREATER
            Godot.GD.PushWarning(message);
#else
            Console.Error.WriteLine(message);
#endif
        }
    }
}
